package dev.kiln.core.testing.scenes;

import static dev.kiln.core.canvas.Colors.BLACK;
import static dev.kiln.core.canvas.Colors.WHITE;
import static dev.kiln.core.testing.Easel.*;
import static dev.kiln.core.testing.Samples.*;
import static dev.kiln.core.testing.scenes.Scene.scene;

import dev.kiln.core.canvas.Camera;
import dev.kiln.core.canvas.Canvas;
import dev.kiln.core.canvas.SpriteBrush;
import dev.kiln.core.gpu.Blend;
import dev.kiln.core.testing.Check;
import dev.kiln.core.testing.Easel;
import dev.kiln.core.testing.Shot;
import dev.kiln.pack.texture.Animation;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Textures and sprites, in every pose and blend. */
final class PictureScenes {
    private static final float QUARTER_TURN = (float) Math.PI / 2;

    private final Easel easel;

    PictureScenes(Easel easel) {
        this.easel = easel;
    }

    List<Scene> scenes() {
        return List.of(
                scene("picturesArePlacedTurnedAndFlippedToThePixel", this::picturesArePlacedTurnedAndFlippedToThePixel),
                scene("aLongArmEndsWhereItsAngleSays", this::aLongArmEndsWhereItsAngleSays),
                scene("aPictureThatIsDrawnAgainFollowsEveryChange", this::aPictureThatIsDrawnAgainFollowsEveryChange),
                scene("aTrimmedRotatedSpriteDrawsAsItsSource", this::aTrimmedRotatedSpriteDrawsAsItsSource),
                scene("tilesTakeAllEightFlipsFromTrimmedSprites", this::tilesTakeAllEightFlipsFromTrimmedSprites),
                scene("tilesNeitherBleedNorLeaveSeams", this::tilesNeitherBleedNorLeaveSeams),
                scene("aNinePatchKeepsItsBorders", this::aNinePatchKeepsItsBorders),
                scene("anAnimationShowsTheFrameOfItsTime", this::anAnimationShowsTheFrameOfItsTime),
                scene("alphaTintsAndBlendsFollowTheirFormulas", this::alphaTintsAndBlendsFollowTheirFormulas));
    }

    void picturesArePlacedTurnedAndFlippedToThePixel() {
        var grid = easel.texture("grid.png");
        Shot shot = easel.draw(canvas -> {
            canvas.draw(grid, 2, 3);
            canvas.sprite(grid).flip(true, false).drawAt(20, 3);
            canvas.sprite(grid).centered().rotate(QUARTER_TURN).drawAt(44, 7);
            canvas.sprite(grid).pivot(1, 1).flip(false, true).drawAt(10, 30);
        });
        expectAll(shot, (x, y) -> {
            if (within(x, y, 2, 3, 8, 8)) {
                return grid(x - 2, y - 3);
            } else if (within(x, y, 20, 3, 8, 8)) {
                return grid(27 - x, y - 3);
            } else if (within(x, y, 40, 3, 8, 8)) {
                return grid(y - 3, 47 - x);
            }
            return within(x, y, 2, 22, 8, 8) ? grid(x - 2, 29 - y) : BLACK;
        });
    }

    /** Each square is swung in from 10,000 pixels away, where a sine that is out by 1 in 10,000 misses by a pixel. */
    void aLongArmEndsWhereItsAngleSays() {
        var square = easel.texture("solid2.png");
        float arm = 10_000;
        for (float start : new float[] {-7, 0, 3000, 1e6f, -1.8e9f}) {
            Shot shot = easel.draw(canvas -> {
                for (int i = 0; i < 64; i++) {
                    float angle = start + i * 0.11f;
                    float x = (float) (i % 8 * 8 + 4.5 - arm * Math.cos(angle));
                    float y = (float) (i / 8 * 8 + 4.5 - arm * Math.sin(angle));
                    canvas.sprite(square)
                            .size(1, 1)
                            .pivot(0.5f - arm, 0.5f)
                            .rotate(angle)
                            .drawAt(x, y);
                }
            });
            expectAll(shot, (x, y) -> x % 8 == 4 && y % 8 == 4 ? solid(2) : BLACK);
        }
    }

    void aPictureThatIsDrawnAgainFollowsEveryChange() {
        var grid = easel.texture("grid.png");
        Shot shot = easel.draw(canvas -> {
            SpriteBrush brush = canvas.sprite(grid);
            brush.drawAt(0, 0);
            brush.drawAt(8, 0);
            brush.pivot(1, 0).drawAt(24, 0);
            brush.pivot(1, 1).drawAt(32, 8);
            canvas.save().scale(-1, 1);
            brush.drawAt(-32, 8);
            canvas.resetTransform();
            brush.drawAt(48, 8);
            canvas.scale(1, -1);
            brush.drawAt(56, 0);
            canvas.restore();
            brush.drawAt(64, 8);
        });
        expectAll(shot, (x, y) -> y >= 8 ? BLACK : grid(x / 8 == 4 ? 39 - x : x % 8, x / 8 == 6 ? 7 - y : y));
    }

    void aTrimmedRotatedSpriteDrawsAsItsSource() {
        boolean rotated = false;
        for (int i = 0; i < SHAPES.length; i++) {
            var frame = easel.sprite("atlas/" + i + ".png").get().frame();
            Check.equal(frame.trimLeft(), BORDER);
            rotated |= frame.isRotated();
        }
        Check.that(rotated, "the atlas has a rotated sprite");
        Consumer<SpriteBrush> pose = brush -> brush.pivot(0.4f, 0.6f)
                .rotate(0.7f)
                .scale(1.3f, 1.7f)
                .flip(true, false)
                .drawAt(31.3f, 30.6f);
        for (int i = 0; i < SHAPES.length; i++) {
            int shape = i;
            var sprite = easel.sprite("atlas/" + i + ".png");
            var source = easel.texture("loose/" + i + ".png");
            expectAll(easel.draw(canvas -> canvas.draw(sprite, 5, 7)), (x, y) -> shape(shape, x - 5, y - 7));
            Shot wanted = easel.draw(canvas -> pose.accept(canvas.sprite(source)));
            Shot got = easel.draw(canvas -> pose.accept(canvas.sprite(sprite)));
            // Rasterisers snap corners to 1/256 of a pixel and filter in 8 bits, which shows on the steepest edges.
            IntStream.range(0, SIDE * SIDE)
                    .forEach(at -> expect(
                            got, at % SIDE, at / SIDE, wanted.pixel(at % SIDE, at / SIDE), 3 + easel.snapping()));
        }
    }

    void tilesTakeAllEightFlipsFromTrimmedSprites() {
        for (int i = 0; i < 2; i++) {
            int shape = i;
            var sprite = easel.sprite("atlas/" + i + ".png");
            Shot shot = easel.draw(canvas -> {
                for (int flips = 0; flips < 8; flips++) {
                    canvas.tile(sprite, 1, 0, 8, 8, 8 * flips, 0, 8, 8, flips, WHITE);
                }
            });
            expectAll(shot, (x, y) -> {
                int flips = x / 8;
                int across = (flips & Canvas.FLIP_X) == 0 ? x % 8 : 7 - x % 8;
                int down = (flips & Canvas.FLIP_Y) == 0 ? y : 7 - y;
                boolean diagonal = (flips & Canvas.FLIP_DIAGONAL) != 0;
                return y >= 8 ? BLACK : shape(shape, 1 + (diagonal ? down : across), diagonal ? across : down);
            });
        }
    }

    void tilesNeitherBleedNorLeaveSeams() {
        var checks = easel.texture("checks.png");
        for (float zoom : new float[] {0.77f, 1.5f, 3.31f}) {
            Camera camera = new Camera().lookAt(1000.5f, -333.25f).zoom(zoom).rotation(zoom > 2 ? 0.3f : 0);
            Shot shot = easel.draw(canvas -> {
                var seen = canvas.camera(camera).blend(Blend.ADD).visible();
                for (int row = (int) Math.floor(seen.top() / 7); row * 7 < seen.bottom(); row++) {
                    for (int column = (int) Math.floor(seen.left() / 7); column * 7 < seen.right(); column++) {
                        canvas.tile(checks, 2, 2, 2, 2, 7 * column, 7 * row, 7, 7, row + column & 7, 0x808080FF);
                    }
                }
            });
            expectAll(shot, (x, y) -> 0x008000FF);
        }
    }

    void aNinePatchKeepsItsBorders() {
        var panel = easel.sprite("panel.9.png");
        expectAll(easel.draw(canvas -> canvas.draw(panel, 4, 6, 50, 30)), (x, y) -> {
            int cell = (y < 8 ? 0 : y < 34 ? 3 : 6) + (x < 6 ? 0 : x < 52 ? 1 : 2);
            return within(x, y, 4, 6, 50, 30) ? solid(cell) : BLACK;
        });
    }

    void anAnimationShowsTheFrameOfItsTime() {
        var walk = easel.assets.load(Animation.KIND, "walk.png#all");
        Shot shot = easel.draw(canvas -> {
            for (int step = 0; step < 5; step++) {
                canvas.draw(walk, 0.05 + 0.1 * step, 4 * step, 0);
            }
        });
        expectAll(shot, (x, y) -> within(x, y, 0, 0, 20, 4) ? solid(x / 4 % 3) : BLACK);
    }

    void alphaTintsAndBlendsFollowTheirFormulas() {
        var premultiplied = easel.texture("translucent.png");
        var straight = easel.texture("straight.png");
        easel.canvas.background(0x204080FF);
        Shot shot = easel.draw(canvas -> {
            canvas.draw(premultiplied, 0, 0);
            canvas.draw(straight, 2, 0);
            canvas.save().fade(0.5f).sprite(straight).tint(0xFF8000FF).drawAt(4, 0);
            canvas.restore().blend(Blend.ADD).draw(straight, 6, 0);
            canvas.blend(Blend.MULTIPLY).draw(straight, 8, 0);
            canvas.blend(Blend.SCREEN).draw(straight, 10, 0);
        });
        // The source is (100, 50, 25) at half alpha, and the destination (32, 64, 128).
        int[][] wanted = {{116, 82, 89}, {116, 82, 89}, {74, 61, 96}, {132, 114, 153}, {29, 45, 76}, {119, 101, 140}};
        for (int i = 0; i < wanted.length; i++) {
            expect(shot, 2 * i, 0, wanted[i][0] << 24 | wanted[i][1] << 16 | wanted[i][2] << 8);
        }
    }
}
