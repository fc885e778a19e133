package dev.kiln.desktop;

import static dev.kiln.core.canvas.Colors.BLACK;
import static dev.kiln.core.canvas.Colors.WHITE;
import static dev.kiln.desktop.Easel.*;
import static dev.kiln.desktop.Samples.*;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.core.canvas.Camera;
import dev.kiln.core.canvas.Canvas;
import dev.kiln.core.canvas.Effect;
import dev.kiln.core.canvas.SpriteBrush;
import dev.kiln.core.gpu.Blend;
import dev.kiln.core.gpu.Device;
import dev.kiln.core.gpu.ImageDesc;
import dev.kiln.core.gpu.TargetDesc;
import dev.kiln.pack.Target;
import dev.kiln.pack.font.Align;
import dev.kiln.pack.font.Font;
import dev.kiln.pack.shader.Shader;
import dev.kiln.pack.texture.Animation;
import java.nio.ByteBuffer;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** What the canvas must draw on every backend. Each public method is a scene, checked against arithmetic. */
final class CanvasScenes {
    private static final int RED = 0xFF0000FF;
    private static final int GREEN = 0x00FF00FF;
    private static final int BLUE = 0x0000FFFF;
    private static final float QUARTER_TURN = (float) Math.PI / 2;

    private final Easel easel;
    private final boolean oldest;

    CanvasScenes(Easel easel) {
        this.easel = easel;
        oldest = easel.headless.game().device().capabilities().backend() == Target.GLES20;
    }

    public void picturesArePlacedTurnedAndFlippedToThePixel() {
        var grid = easel.texture("grid.png");
        Screenshot shot = easel.draw(canvas -> {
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
    public void aLongArmEndsWhereItsAngleSays() {
        var square = easel.texture("solid2.png");
        float arm = 10_000;
        for (float start : new float[] {-7, 0, 3000, 1e6f, -1.8e9f}) {
            Screenshot shot = easel.draw(canvas -> {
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

    public void aPictureThatIsDrawnAgainFollowsEveryChange() {
        var grid = easel.texture("grid.png");
        Screenshot shot = easel.draw(canvas -> {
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

    public void aTrimmedRotatedSpriteDrawsAsItsSource() {
        assertThat(IntStream.range(0, SHAPES.length)
                        .mapToObj(i -> easel.sprite("atlas/" + i + ".png").get().frame()))
                .allMatch(frame -> frame.trimLeft() == BORDER)
                .anyMatch(frame -> frame.isRotated());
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
            Screenshot wanted = easel.draw(canvas -> pose.accept(canvas.sprite(source)));
            Screenshot got = easel.draw(canvas -> pose.accept(canvas.sprite(sprite)));
            // Rasterisers snap corners to 1/256 of a pixel and filter in 8 bits, which shows on the steepest edges.
            IntStream.range(0, SIDE * SIDE)
                    .forEach(at -> expect(got, at % SIDE, at / SIDE, wanted.pixel(at % SIDE, at / SIDE), 3));
        }
    }

    public void tilesTakeAllEightFlipsFromTrimmedSprites() {
        for (int i = 0; i < 2; i++) {
            int shape = i;
            var sprite = easel.sprite("atlas/" + i + ".png");
            Screenshot shot = easel.draw(canvas -> {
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

    public void tilesNeitherBleedNorLeaveSeams() {
        var checks = easel.texture("checks.png");
        for (float zoom : new float[] {0.77f, 1.5f, 3.31f}) {
            Camera camera = new Camera().lookAt(1000.5f, -333.25f).zoom(zoom).rotation(zoom > 2 ? 0.3f : 0);
            Screenshot shot = easel.draw(canvas -> {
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

    public void aNinePatchKeepsItsBorders() {
        var panel = easel.sprite("panel.9.png");
        expectAll(easel.draw(canvas -> canvas.draw(panel, 4, 6, 50, 30)), (x, y) -> {
            int cell = (y < 8 ? 0 : y < 34 ? 3 : 6) + (x < 6 ? 0 : x < 52 ? 1 : 2);
            return within(x, y, 4, 6, 50, 30) ? solid(cell) : BLACK;
        });
    }

    public void anAnimationShowsTheFrameOfItsTime() {
        var walk = easel.assets.load(Animation.KIND, "walk.png#all");
        Screenshot shot = easel.draw(canvas -> {
            for (int step = 0; step < 5; step++) {
                canvas.draw(walk, 0.05 + 0.1 * step, 4 * step, 0);
            }
        });
        expectAll(shot, (x, y) -> within(x, y, 0, 0, 20, 4) ? solid(x / 4 % 3) : BLACK);
    }

    public void alphaTintsAndBlendsFollowTheirFormulas() {
        var premultiplied = easel.texture("translucent.png");
        var straight = easel.texture("straight.png");
        easel.canvas.background(0x204080FF);
        Screenshot shot = easel.draw(canvas -> {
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

    public void shapesCoverWhatTheirDistancesSay() {
        expectAll(
                easel.draw(canvas -> canvas.rect(3, 5, 20, 9, RED)), (x, y) -> within(x, y, 3, 5, 20, 9) ? RED : BLACK);
        expectAll(
                easel.draw(canvas -> canvas.scale(2, 2).circle(15.25f, 16, 10, WHITE)),
                (x, y) -> grey(20.5 - Math.hypot(x + 0.5 - 30.5, y + 0.5 - 32)));
        expectAll(easel.draw(canvas -> canvas.shape(WHITE).rounded(10).stroke(3).rect(4, 8, 50, 40)), (x, y) -> {
            double away = Math.hypot(Math.max(Math.abs(x - 28.5) - 15, 0), Math.max(Math.abs(y - 27.5) - 10, 0)) - 10;
            return grey(Math.min(0.5 - away, away + 3.5));
        });
        expectAll(easel.draw(canvas -> canvas.shape(WHITE).rounded(9).line(10, 10, 40, 50, 6)), (x, y) -> {
            double along = Math.max(0, Math.min((x - 9.5) * 0.6 + (y - 9.5) * 0.8, 50));
            return grey(3.5 - Math.hypot(x - 9.5 - 0.6 * along, y - 9.5 - 0.8 * along));
        });
        expect(easel.draw(canvas -> canvas.line(0, 20.5f, 64, 20.5f, 0.25f, WHITE)), 30, 20, grey(0.25));
    }

    public void layersAndClipsDecideWhatIsOnTop() {
        Screenshot shot = easel.draw(canvas -> {
            canvas.layer(5).rect(0, 0, 10, 64, RED);
            canvas.layer(-3).rect(0, 0, 64, 64, WHITE);
            canvas.save().layer(0).translate(4, 4).clip(0, 0, 30, 30).clip(-9, 10, 99, 99);
            canvas.rect(-50, -50, 200, 200, GREEN);
            canvas.restore().layer(5).rect(5, 0, 10, 20, BLUE);
        });
        expectAll(
                shot,
                (x, y) ->
                        within(x, y, 5, 0, 10, 20) ? BLUE : x < 10 ? RED : within(x, y, 4, 14, 30, 20) ? GREEN : WHITE);
        assertThat(easel.canvas.batchCount()).isEqualTo(3);
    }

    public void texturesShareABatchUntilItsSlotsRunOut() {
        var solids = IntStream.range(0, 12)
                .mapToObj(i -> easel.texture("solid" + i + ".png"))
                .toList();
        int slots = oldest ? 8 : 10;
        for (int used : new int[] {slots, slots + 1}) {
            Screenshot shot = easel.draw(canvas -> {
                for (int column = 0; column < 2 * used; column++) {
                    canvas.layer(column % 2).draw(solids.get(column / 2), 2 * column, 0, 2, 64);
                    canvas.rect(2 * column, 0, 2, 1, WHITE);
                }
            });
            expectAll(shot, (x, y) -> x >= 4 * used ? BLACK : y == 0 ? WHITE : solid(x / 4));
            assertThat(easel.canvas.batchCount()).isEqualTo(used == slots ? 1 : 3);
        }
    }

    public void eachSpriteKeepsItsTextureWhenLayersMixMoreThanABatchHolds() {
        var solids = IntStream.range(0, 12)
                .mapToObj(i -> easel.texture("solid" + i + ".png"))
                .toList();
        int[] choices = new Random(1).ints(SIDE * SIDE, 0, solids.size()).toArray();
        Screenshot shot = easel.draw(canvas -> {
            for (int i = 0; i < choices.length; i++) {
                canvas.layer(i / 37 % 3).draw(solids.get(choices[i]), i % SIDE, i / SIDE, 1, 1);
            }
        });
        expectAll(shot, (x, y) -> solid(choices[y * SIDE + x]));
    }

    public void noSpriteIsDroppedAndOrderHoldsAcrossUploads() {
        var solids = IntStream.range(0, 3)
                .mapToObj(i -> easel.texture("solid" + i + ".png"))
                .toList();
        int count = oldest ? 5 * SIDE * SIDE : 33 * SIDE * SIDE;
        Screenshot shot = easel.draw(canvas -> {
            // Only the first and last of each pixel's sprites are in sight, which spares the rasteriser.
            for (int i = 0; i < count; i++) {
                boolean first = i < SIDE * SIDE;
                boolean last = i >= count - SIDE * SIDE && i % 2 == 0;
                canvas.draw(solids.get(first ? 2 : i / 2 % 2), first || last ? i % SIDE : -9, i / SIDE % SIDE, 1, 1);
            }
        });
        expectAll(shot, (x, y) -> solid(x % 2 == 0 ? x / 2 % 2 : 2));
        assertThat(easel.canvas.quadCount()).isEqualTo(count);
        assertThat(easel.canvas.batchCount()).isEqualTo(2);
    }

    /** Each sprite has a transform, and so a figure, of its own: more than one upload holds. */
    public void layersHoldAcrossUploads() {
        var solids = IntStream.range(0, 3)
                .mapToObj(i -> easel.texture("solid" + i + ".png"))
                .toList();
        int rounds = oldest ? 5 : 33;
        Screenshot shot = easel.draw(canvas -> {
            for (int row = 0; row < rounds * SIDE; row++) {
                int layer = row < SIDE ? 1 + row % 2 : row % 3 - 2;
                canvas.layer(layer);
                for (int x = 0; x < SIDE; x++) {
                    boolean inSight = row < SIDE ? x < row : row < 2 * SIDE;
                    canvas.save().translate(inSight ? x : -9, row % SIDE);
                    canvas.draw(solids.get(row < SIDE ? x % 2 : 2), 0, 0, 1, 1);
                    canvas.restore();
                }
            }
        });
        expectAll(shot, (x, y) -> solid(x < y ? x % 2 : 2));
        assertThat(easel.canvas.batchCount()).isEqualTo(2);
    }

    public void pixelArtIsEnlargedByAWholeNumber() {
        var grid = easel.texture("grid.png");
        easel.canvas.pixelArt(20, 12);
        Screenshot shot = easel.draw(canvas -> {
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

    public void unitsFollowTheDensityOrTheFittedSize() {
        Consumer<Canvas> drawing = canvas -> canvas.rect(2, 1, 100, 3, RED);
        easel.headless.resize(32, 20, 2);
        expectAll(easel.draw(drawing), (x, y) -> within(x, y, 4, 2, 60, 6) ? RED : BLACK);
        easel.canvas.fit(10, 10);
        expectAll(easel.draw(drawing), (x, y) -> within(x, y, 20, 4, 32, 12) ? RED : BLACK);
    }

    public void anEffectTakesTheValuesOfEachDraw() {
        var grid = easel.texture("grid.png");
        try (Effect effect = easel.canvas.createEffect(easel.assets.load(Shader.KIND, "effect.frag"))) {
            ByteBuffer mix = effect.block("Mix").putFloat(12, 1);
            ByteBuffer push = effect.block("Push");
            effect.texture("extra", easel.texture("solid10.png"));
            Screenshot shot = easel.draw(canvas -> {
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
            assertThat(easel.canvas.batchCount()).isEqualTo(3);
        }
    }

    public void aSecondCanvasDrawsIntoAnImageTheSameWayUp() {
        Device device = easel.headless.game().device();
        var grid = easel.texture("grid.png");
        var image = device.createImage(ImageDesc.of(16, 16).renderable());
        var target = device.createTarget(TargetDesc.of(image));
        try (Canvas second = new Canvas(device, 16, 16)) {
            second.background(BLUE);
            Screenshot shot = easel.draw(canvas -> {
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

    /** DejaVu Sans has an em of 2048 and an ascent of 1901. Its I runs from 201 to 403 of 604, and is 1493 high. */
    public void distanceFieldTextHasItsEdgesOutlineAndShadowWhereTheFontSays() {
        var sans = easel.assets.load(Font.KIND, "sans.ttf");
        double unit = 48 / 2048.0;
        double left = 20 + 201 * unit;
        double right = 20 + 403 * unit;
        Screenshot plain = easel.draw(canvas -> canvas.draw(sans, "I", 20, 0, 48, WHITE));
        for (int x = 0; x < SIDE; x++) {
            expect(plain, x, 25, grey(Math.min(x + 1 - left, right - x)), 16);
        }
        for (int y = 0; y < SIDE; y++) {
            expect(plain, 27, y, grey(Math.min(y + 1 - (1901 - 1493) * unit, 1901 * unit - y)), 16);
        }
        Screenshot dressed = easel.draw(canvas -> canvas.text(sans, "I", 48)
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
        assertThat(easel.canvas.batchCount()).isEqualTo(1);
    }

    public void bitmapTextIsCrispAlignedAndWrapped() {
        var font = easel.assets.load(Font.KIND, "pixel.bdf");
        Screenshot shot = easel.draw(canvas -> canvas.text(font, "LLL", 8)
                .wrap(24)
                .align(Align.RIGHT)
                .color(GREEN)
                .drawAt(10.3f, 4.4f));
        expectAll(
                shot,
                (x, y) -> letterL(x - 14, y - 4) || letterL(x - 24, y - 4) || letterL(x - 24, y - 12) ? GREEN : BLACK);
    }

    public void revealedTextLiesWhereTheWholeWould() {
        var font = easel.assets.load(Font.KIND, "pixel.bdf");
        Screenshot shot = easel.draw(canvas -> {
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
