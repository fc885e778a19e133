package dev.kiln.core.testing.scenes;

import static dev.kiln.core.canvas.Colors.BLACK;
import static dev.kiln.core.canvas.Colors.WHITE;
import static dev.kiln.core.testing.Easel.*;
import static dev.kiln.core.testing.Samples.*;
import static dev.kiln.core.testing.scenes.Scene.scene;

import dev.kiln.core.testing.Check;
import dev.kiln.core.testing.Easel;
import dev.kiln.core.testing.Shot;
import dev.kiln.pack.font.Align;
import dev.kiln.pack.font.Font;
import java.util.List;

/** Shapes and text, with their edges where geometry puts them. */
final class OutlineScenes {
    private final Easel easel;

    OutlineScenes(Easel easel) {
        this.easel = easel;
    }

    List<Scene> scenes() {
        return List.of(
                scene("shapesCoverWhatTheirDistancesSay", this::shapesCoverWhatTheirDistancesSay),
                scene(
                        "distanceFieldTextHasItsEdgesOutlineAndShadowWhereTheFontSays",
                        this::distanceFieldTextHasItsEdgesOutlineAndShadowWhereTheFontSays),
                scene("theWidestOutlineHasASoftEdge", this::theWidestOutlineHasASoftEdge)
                        .unalike(),
                scene("bitmapTextIsCrispAlignedAndWrapped", this::bitmapTextIsCrispAlignedAndWrapped),
                scene("revealedTextLiesWhereTheWholeWould", this::revealedTextLiesWhereTheWholeWould));
    }

    void shapesCoverWhatTheirDistancesSay() {
        expectAll(
                easel.draw(canvas -> canvas.rect(3, 5, 20, 9, RED)), (x, y) -> within(x, y, 3, 5, 20, 9) ? RED : BLACK);
        expectAll(
                easel.draw(canvas -> canvas.scale(2, 2).circle(15.25f, 16, 10, WHITE)),
                (x, y) -> grey(20.5 - Math.hypot(x + 0.5 - 30.5, y + 0.5 - 32)));
        expectAll(easel.draw(canvas -> canvas.shape(WHITE).rounded(10).stroke(3).rect(4, 8, 50, 40)), (x, y) -> {
            double away = Math.hypot(Math.max(Math.abs(x - 28.5) - 15, 0), Math.max(Math.abs(y - 27.5) - 10, 0)) - 10;
            return grey(Math.min(0.5 - away, away + 3.5));
        });
        expectAll(
                easel.draw(canvas -> canvas.shape(WHITE).rounded(9).line(10, 10, 40, 50, 6)),
                2 + easel.snapping(),
                (x, y) -> {
                    double along = Math.max(0, Math.min((x - 9.5) * 0.6 + (y - 9.5) * 0.8, 50));
                    return grey(3.5 - Math.hypot(x - 9.5 - 0.6 * along, y - 9.5 - 0.8 * along));
                });
        expect(easel.draw(canvas -> canvas.line(0, 20.5f, 64, 20.5f, 0.25f, WHITE)), 30, 20, grey(0.25));
    }

    /** DejaVu Sans has an em of 2048 and an ascent of 1901. Its I runs from 201 to 403 of 604, and is 1493 high. */
    void distanceFieldTextHasItsEdgesOutlineAndShadowWhereTheFontSays() {
        var sans = easel.assets.load(Font.KIND, "sans.ttf");
        double unit = 48 / 2048.0;
        double left = 20 + 201 * unit;
        double right = 20 + 403 * unit;
        Shot plain = easel.draw(canvas -> canvas.draw(sans, "I", 20, 0, 48, WHITE));
        for (int x = 0; x < SIDE; x++) {
            expect(plain, x, 25, grey(Math.min(x + 1 - left, right - x)), 16 + easel.snapping());
        }
        for (int y = 0; y < SIDE; y++) {
            expect(plain, 27, y, grey(Math.min(y + 1 - (1901 - 1493) * unit, 1901 * unit - y)), 16 + easel.snapping());
        }
        Shot dressed = easel.draw(canvas -> canvas.text(sans, "I", 48)
                .color(GREEN)
                .outline(3, RED)
                .shadow(20, 0, 0, BLUE)
                .drawAt(20, 0));
        int[][] wanted = {
            {20, BLACK}, {23, RED}, {27, GREEN}, {31, RED}, {34, BLACK}, {43, BLUE}, {51, BLUE}, {54, BLACK}
        };
        for (int[] pixel : wanted) {
            expect(dressed, pixel[0], 25, pixel[1]);
        }
        Check.equal(easel.canvas.batchCount(), 1);
    }

    /**
     * The I stands on its baseline, so the field ends soonest below it. Each step moves it by an eighth of a pixel, or 32
     * levels. A driver may filter in 8 bits, and one level of the field is 48 here.
     */
    void theWidestOutlineHasASoftEdge() {
        var sans = easel.assets.load(Font.KIND, "sans.ttf");
        int before = 0;
        for (int step = 0; step <= 32; step++) {
            float baseline = 13 + step / 8f;
            Shot shot = easel.draw(
                    canvas -> canvas.text(sans, "I", 192).outline(99, WHITE).drawAt(0, baseline - 192 * 1901 / 2048f));
            int level = shot.pixel(28, 38) >>> 24;
            Check.that(level >= before && level - before <= 49, "the edge goes from " + before + " to " + level);
            before = level;
        }
        Check.equal(before, 255);
    }

    void bitmapTextIsCrispAlignedAndWrapped() {
        var font = easel.assets.load(Font.KIND, "pixel.bdf");
        Shot shot = easel.draw(canvas -> canvas.text(font, "LLL", 8)
                .wrap(24)
                .align(Align.RIGHT)
                .color(GREEN)
                .drawAt(10.3f, 4.4f));
        expectAll(
                shot,
                (x, y) -> letterL(x - 14, y - 4) || letterL(x - 24, y - 4) || letterL(x - 24, y - 12) ? GREEN : BLACK);
    }

    void revealedTextLiesWhereTheWholeWould() {
        var font = easel.assets.load(Font.KIND, "pixel.bdf");
        Shot shot = easel.draw(canvas -> {
            // The line break is one of the three chars.
            canvas.text(font, "L\nLL", 8).align(Align.RIGHT).reveal(3).drawAt(30, 0);
            canvas.text(font, "L", 8).drawAt(0, 20);
        });
        expectAll(shot, (x, y) -> letterL(x - 20, y) || letterL(x - 10, y - 8) || letterL(x, y - 20) ? WHITE : BLACK);
    }

    private static boolean letterL(int x, int y) {
        return within(x, y, 0, 0, 2, 8) || within(x, y, 0, 6, 8, 2);
    }
}
