package dev.kiln.core.testing.scenes;

import static dev.kiln.core.canvas.Colors.BLACK;
import static dev.kiln.core.canvas.Colors.WHITE;
import static dev.kiln.core.testing.Easel.*;
import static dev.kiln.core.testing.Samples.*;
import static dev.kiln.core.testing.scenes.Scene.scene;

import dev.kiln.core.canvas.Canvas;
import dev.kiln.core.canvas.Effect;
import dev.kiln.core.gpu.Device;
import dev.kiln.core.gpu.ImageDesc;
import dev.kiln.core.gpu.TargetDesc;
import dev.kiln.core.testing.Check;
import dev.kiln.core.testing.Easel;
import dev.kiln.core.testing.Shot;
import dev.kiln.pack.shader.Shader;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.function.Consumer;

/** What the canvas draws on, and through: scaled views, images and effects. */
final class SurfaceScenes {
    private final Easel easel;

    SurfaceScenes(Easel easel) {
        this.easel = easel;
    }

    List<Scene> scenes() {
        return List.of(
                scene("pixelArtIsEnlargedByAWholeNumber", this::pixelArtIsEnlargedByAWholeNumber),
                scene("unitsFollowTheDensityOrTheFittedSize", this::unitsFollowTheDensityOrTheFittedSize),
                scene("anEffectTakesTheValuesOfEachDraw", this::anEffectTakesTheValuesOfEachDraw),
                scene("allIsDrawnAgainOnceTheDeviceIsRebuilt", this::allIsDrawnAgainOnceTheDeviceIsRebuilt),
                scene("aSecondCanvasDrawsIntoAnImageTheSameWayUp", this::aSecondCanvasDrawsIntoAnImageTheSameWayUp));
    }

    void pixelArtIsEnlargedByAWholeNumber() {
        var grid = easel.texture("grid.png");
        easel.canvas.pixelArt(20, 12);
        Shot shot = easel.draw(canvas -> {
            canvas.rect(-5, -5, 40, 40, BLUE);
            canvas.draw(grid, 1.3f, 1.8f);
            canvas.rect(12.5f, 2.5f, 3, 2, RED);
        });
        expectAll(shot, (x, y) -> {
            int across = Math.floorDiv(x - 2, 3);
            int down = Math.floorDiv(y - 14, 3);
            if (within(across, down, 1, 2, 8, 8)) {
                return grid(across - 1, down - 2);
            }
            return within(across, down, 13, 3, 3, 2) ? RED : within(across, down, 0, 0, 20, 12) ? BLUE : BLACK;
        });
    }

    void unitsFollowTheDensityOrTheFittedSize() {
        Consumer<Canvas> drawing = canvas -> canvas.rect(2, 1, 100, 3, RED);
        easel.player.resize(32, 20, 2);
        expectAll(easel.draw(drawing), (x, y) -> within(x, y, 4, 2, 60, 6) ? RED : BLACK);
        easel.canvas.fit(10, 10);
        expectAll(easel.draw(drawing), (x, y) -> within(x, y, 20, 4, 32, 12) ? RED : BLACK);
    }

    void anEffectTakesTheValuesOfEachDraw() {
        var grid = easel.texture("grid.png");
        try (Effect effect = easel.canvas.createEffect(easel.assets.load(Shader.KIND, "effect.frag"))) {
            ByteBuffer mix = effect.block("Mix").putFloat(12, 1);
            ByteBuffer push = effect.block("Push");
            effect.texture("extra", easel.texture("solid10.png"));
            Shot shot = easel.draw(canvas -> {
                canvas.effect(effect);
                mix.putFloat(0, 1).putFloat(4, 0);
                canvas.draw(grid, 0, 0);
                canvas.draw(grid, 8, 0);
                mix.putFloat(0, 0).putFloat(4, 1);
                push.putFloat(0, 1);
                canvas.rect(0, 8, 64, 8, WHITE);
                canvas.effect(null).draw(grid, 0, 16);
            });
            expectAll(shot, (x, y) -> {
                if (within(x, y, 0, 0, 16, 8)) {
                    return (grid(x % 8, y) >>> 24) * 210 / 255 << 24;
                }
                return within(x, y, 0, 8, 64, 8)
                        ? 50 << 16 | 4 * x + 1 << 8
                        : y >= 16 && y < 24 && x < 8 ? grid(x, y - 16) : BLACK;
            });
            Check.equal(easel.canvas.batchCount(), 3);
        }
    }

    void allIsDrawnAgainOnceTheDeviceIsRebuilt() {
        var grid = easel.texture("grid.png");
        var shape = easel.sprite("atlas/2.png");
        Consumer<Canvas> drawing = canvas -> {
            canvas.draw(grid, 1, 2);
            canvas.draw(shape, 20, 0);
            canvas.rect(0, 30, 9, 9, RED);
        };
        Shot before = easel.draw(drawing);
        expect(before, 3, 4, grid(2, 2));
        easel.device.lose();
        expectAll(easel.draw(drawing), before::pixel);
    }

    void aSecondCanvasDrawsIntoAnImageTheSameWayUp() {
        Device device = easel.device;
        var grid = easel.texture("grid.png");
        var image = device.createImage(ImageDesc.of(16, 16).renderable());
        var target = device.createTarget(TargetDesc.of(image));
        try (Canvas second = new Canvas(device, 16, 16)) {
            second.background(BLUE);
            Shot shot = easel.draw(canvas -> {
                second.begin();
                second.rect(0, 0, 1, 1, BLUE);
                canvas.draw(grid, 10, 10);
                second.draw(grid, 1, 2);
                canvas.draw(grid, 12, 12);
                second.end(target);
                canvas.sprite(image).drawAt(10, 10);
            });
            expectAll(
                    shot,
                    (x, y) -> within(x, y, 11, 12, 8, 8)
                            ? grid(x - 11, y - 12)
                            : within(x, y, 10, 10, 16, 16) ? BLUE : BLACK);
        }
    }
}
