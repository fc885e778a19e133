package dev.kiln.core.testing.scenes;

import static dev.kiln.core.canvas.Colors.BLACK;
import static dev.kiln.core.canvas.Colors.WHITE;
import static dev.kiln.core.testing.Easel.*;
import static dev.kiln.core.testing.Samples.*;
import static dev.kiln.core.testing.scenes.Scene.scene;

import dev.kiln.core.canvas.Colors;
import dev.kiln.core.canvas.Offscreen;
import dev.kiln.core.canvas.TriangleBrush;
import dev.kiln.core.testing.Check;
import dev.kiln.core.testing.Easel;
import dev.kiln.core.testing.Shot;
import java.util.List;

/** Polygons, triangles, and drawing into an image. */
final class TriangleScenes {
    private static final float[] COMB = {4, 4, 60, 4, 60, 50, 44, 50, 44, 20, 32, 20, 20, 20, 20, 50, 4, 50, 4, 4};

    private final Easel easel;

    TriangleScenes(Easel easel) {
        this.easel = easel;
    }

    List<Scene> scenes() {
        return List.of(
                scene("aConcavePolygonCoversEachPixelOnce", this::aConcavePolygonCoversEachPixelOnce),
                scene("aTriangleBlendsItsVerticesColours", this::aTriangleBlendsItsVerticesColours),
                scene("trianglesShowASpriteAsItsSourceWas", this::trianglesShowASpriteAsItsSourceWas),
                scene("anOffscreenKeepsWhatWasDrawnIntoIt", this::anOffscreenKeepsWhatWasDrawnIntoIt));
    }

    void aConcavePolygonCoversEachPixelOnce() {
        for (int mirror : new int[] {1, -1}) {
            expectAll(
                    easel.draw(canvas -> canvas.translate(32 - 32 * mirror, 0)
                            .scale(mirror, 1)
                            .polygon(COMB, 0xFFFFFF80)),
                    (x, y) -> within(x, y, 4, 4, 56, 46) && !within(x, y, 20, 20, 24, 30) ? 0x808080FF : BLACK);
        }
        // The slope's edge is 3x + 4y = 160.5, so a pixel's centre lies (3x + 4y + 3.5 - 160.5) / 5 beyond it.
        Shot slope = easel.draw(canvas -> canvas.polygon(new float[] {0, 0, 53.5f, 0, 0, 40.125f}, WHITE));
        for (int x = 20; x < 30; x++) {
            expect(slope, x, 20, grey(0.5 - (3 * x + 80 - 157) / 5.0), 10);
        }
    }

    void aTriangleBlendsItsVerticesColours() {
        Shot shot = easel.draw(canvas -> {
            canvas.rect(0, 0, SIDE, SIDE, WHITE);
            canvas.triangles()
                    .vertex(0, 0, RED)
                    .vertex(64, 0, GREEN)
                    .vertex(0, 64, BLUE)
                    .draw();
            canvas.rect(0, 0, 4, 4, BLACK);
        });
        Check.equal(easel.canvas.batchCount(), 1);
        expect(shot, 2, 2, BLACK);
        expect(shot, 40, 40, WHITE);
        expect(shot, 20, 9, Colors.rgba(34 / 64f, 20.5f / 64, 9.5f / 64, 1));
    }

    void trianglesShowASpriteAsItsSourceWas() {
        for (int i = 0; i < SHAPES.length; i++) {
            int shape = i;
            int width = SHAPES[i][0] + 2 * BORDER;
            int height = SHAPES[i][1] + 3 * BORDER;
            expectAll(
                    easel.draw(canvas -> box(canvas.triangles(easel.sprite("atlas/" + shape + ".png")), width, height)),
                    (x, y) -> shape(shape, x, y));
        }
        expectAll(
                easel.draw(canvas -> box(canvas.triangles(easel.texture("grid.png")), 8, 8)),
                (x, y) -> within(x, y, 0, 0, 8, 8) ? grid(x, y) : BLACK);
    }

    private static void box(TriangleBrush brush, int width, int height) {
        for (int corner = 0; corner < 4; corner++) {
            brush.vertex(corner % 2 * width, corner / 2 * height, corner % 2, corner / 2, WHITE);
        }
        brush.drawStrip();
    }

    void anOffscreenKeepsWhatWasDrawnIntoIt() {
        try (Offscreen image = easel.canvas.createOffscreen(16, 8)) {
            Check.thrown(IllegalStateException.class, () -> image.draw(canvas -> {}), "only within a frame");
            easel.draw(canvas -> image.draw(inner -> inner.rect(0, 0, 16, 8, WHITE)));
            easel.draw(canvas -> image.draw(inner -> inner.rect(0, 0, 4, 2, RED)));
            expectAll(
                    easel.draw(canvas -> {
                        canvas.rect(0, 0, SIDE, SIDE, BLUE);
                        image.drawOver(inner -> inner.rect(8, 4, 8, 4, GREEN));
                        canvas.sprite(image.image()).drawAt(10, 20);
                    }),
                    (x, y) -> within(x, y, 10, 20, 4, 2) ? RED : within(x, y, 18, 24, 8, 4) ? GREEN : BLUE);
        }
    }
}
