package dev.kiln.core.testing.scenes;

import static dev.kiln.core.canvas.Colors.BLACK;
import static dev.kiln.core.canvas.Colors.WHITE;
import static dev.kiln.core.testing.Easel.*;
import static dev.kiln.core.testing.Samples.*;
import static dev.kiln.core.testing.scenes.Scene.scene;

import dev.kiln.core.testing.Check;
import dev.kiln.core.testing.Easel;
import dev.kiln.core.testing.Shot;
import dev.kiln.pack.Target;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** Order and textures survive however the canvas divides its draws. */
final class BatchScenes {
    private final Easel easel;
    private final boolean oldest;

    BatchScenes(Easel easel) {
        this.easel = easel;
        oldest = easel.device.capabilities().backend() == Target.GLES20;
    }

    List<Scene> scenes() {
        return List.of(
                scene("layersAndClipsDecideWhatIsOnTop", this::layersAndClipsDecideWhatIsOnTop),
                scene("texturesShareABatchUntilItsSlotsRunOut", this::texturesShareABatchUntilItsSlotsRunOut),
                scene(
                        "eachSpriteKeepsItsTextureWhenLayersMixMoreThanABatchHolds",
                        this::eachSpriteKeepsItsTextureWhenLayersMixMoreThanABatchHolds),
                scene("noSpriteIsDroppedAndOrderHoldsAcrossUploads", this::noSpriteIsDroppedAndOrderHoldsAcrossUploads),
                scene("anyNumbersOrderTheLayers", this::anyNumbersOrderTheLayers),
                scene("spritesUnderDifferentTransformsShareAFigure", this::spritesUnderDifferentTransformsShareAFigure),
                scene("layersHoldAcrossUploads", this::layersHoldAcrossUploads));
    }

    void layersAndClipsDecideWhatIsOnTop() {
        Shot shot = easel.draw(canvas -> {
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
        Check.equal(easel.canvas.batchCount(), 3);
    }

    void texturesShareABatchUntilItsSlotsRunOut() {
        var solids = IntStream.range(0, 12)
                .mapToObj(i -> easel.texture("solid" + i + ".png"))
                .toList();
        int slots = oldest ? 8 : 10;
        for (int used : new int[] {slots, slots + 1}) {
            Shot shot = easel.draw(canvas -> {
                for (int column = 0; column < 2 * used; column++) {
                    canvas.layer(column % 2).draw(solids.get(column / 2), 2 * column, 0, 2, 64);
                    canvas.rect(2 * column, 0, 2, 1, WHITE);
                }
            });
            expectAll(shot, (x, y) -> x >= 4 * used ? BLACK : y == 0 ? WHITE : solid(x / 4));
            Check.equal(easel.canvas.batchCount(), used == slots ? 1 : 3);
        }
    }

    void eachSpriteKeepsItsTextureWhenLayersMixMoreThanABatchHolds() {
        var solids = IntStream.range(0, 12)
                .mapToObj(i -> easel.texture("solid" + i + ".png"))
                .toList();
        int[] choices = new Random(1).ints(SIDE * SIDE, 0, solids.size()).toArray();
        Shot shot = easel.draw(canvas -> {
            for (int i = 0; i < choices.length; i++) {
                canvas.layer(i / 37 % 3).draw(solids.get(choices[i]), i % SIDE, i / SIDE, 1, 1);
            }
        });
        expectAll(shot, (x, y) -> solid(choices[y * SIDE + x]));
    }

    /** Each pixel is drawn three times, and the highest layer wins, or of equal ones the latest. */
    void anyNumbersOrderTheLayers() {
        var solids = IntStream.range(0, 3)
                .mapToObj(i -> easel.texture("solid" + i + ".png"))
                .toList();
        int[] some = {Integer.MIN_VALUE, -5_000_000, -2049, -1, 0, 1, 2047, 2048, 1 << 22, Integer.MAX_VALUE};
        int[] layers = new Random(2)
                .ints(3 * SIDE * SIDE, 0, some.length)
                .map(i -> some[i])
                .toArray();
        Shot shot = easel.draw(canvas -> {
            for (int i = 0; i < layers.length; i++) {
                canvas.save().layer(layers[i]).draw(solids.get(i % 3), i / 3 % SIDE, i / 3 / SIDE, 1, 1);
                canvas.restore();
            }
        });
        expectAll(shot, (x, y) -> {
            int first = 3 * (y * SIDE + x);
            int top = layers[first + 1] >= layers[first] ? 1 : 0;
            return solid(layers[first + 2] >= layers[first + top] ? 2 : top);
        });
        Check.equal(easel.canvas.batchCount(), 1);
    }

    void spritesUnderDifferentTransformsShareAFigure() {
        var solid = easel.texture("solid0.png");
        float quarter = (float) Math.PI / 2;
        Shot shot = easel.draw(canvas -> {
            canvas.draw(solid, 0, 0, 4, 2);
            canvas.save().translate(20, 0).rotate(quarter).scale(2, 3).draw(solid, 0, 0, 4, 2);
            canvas.restore().save().translate(40, 20).scale(2, 3);
            canvas.sprite(solid).pivot(0, 0).size(4, 2).rotate(quarter).drawAt(0, 0);
            canvas.restore().draw(solid, 0, 40, 4, 2);
        });
        expectAll(
                shot,
                (x, y) -> within(x, y % 40, 0, 0, 4, 2) || within(x, y, 14, 0, 6, 8) || within(x, y, 36, 20, 4, 12)
                        ? solid(0)
                        : BLACK);
    }

    void noSpriteIsDroppedAndOrderHoldsAcrossUploads() {
        var solids = IntStream.range(0, 3)
                .mapToObj(i -> easel.texture("solid" + i + ".png"))
                .toList();
        int count = oldest ? 5 * SIDE * SIDE : 33 * SIDE * SIDE;
        Shot shot = easel.draw(canvas -> {
            // Only the first and last of each pixel's sprites are in sight, which spares the rasteriser.
            for (int i = 0; i < count; i++) {
                boolean first = i < SIDE * SIDE;
                boolean last = i >= count - SIDE * SIDE && i % 2 == 0;
                canvas.draw(solids.get(first ? 2 : i / 2 % 2), first || last ? i % SIDE : -9, i / SIDE % SIDE, 1, 1);
            }
        });
        expectAll(shot, (x, y) -> solid(x % 2 == 0 ? x / 2 % 2 : 2));
        Check.equal(easel.canvas.quadCount(), count);
        Check.equal(easel.canvas.batchCount(), 2);
    }

    /** Each tile has a figure of its own, and they are more than one upload holds. */
    void layersHoldAcrossUploads() {
        var solids = IntStream.range(0, 3)
                .mapToObj(i -> easel.texture("solid" + i + ".png"))
                .toList();
        int rounds = oldest ? 5 : 33;
        Shot shot = easel.draw(canvas -> {
            for (int row = 0; row < rounds * SIDE; row++) {
                int layer = row < SIDE ? 1 + row % 2 : row % 3 - 2;
                canvas.layer(layer);
                for (int x = 0; x < SIDE; x++) {
                    boolean inSight = row < SIDE ? x < row : row < 2 * SIDE;
                    canvas.save().translate(inSight ? x : -9, row % SIDE);
                    canvas.tile(solids.get(row < SIDE ? x % 2 : 2), 0, 0, 1, 1, 0, 0, 1, 1, 0, WHITE);
                    canvas.restore();
                }
            }
        });
        expectAll(shot, (x, y) -> solid(x < y ? x % 2 : 2));
        Check.equal(easel.canvas.batchCount(), 2);
    }
}
