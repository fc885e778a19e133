package dev.kiln.pipeline.kinds.texture;

import dev.kiln.pipeline.kinds.image.RgbaImage;
import dev.kiln.pipeline.kinds.texture.TextureOptions.Quality;
import java.nio.ByteBuffer;

/**
 * The block of one channel that BC4, BC5 and the alpha of BC3 are made of: two end points, and for each of 16 texels a
 * 3-bit place on the ramp between them. libktx would make these by way of UASTC, which ties the channels together.
 */
final class Rgtc {
    private static final int SIDE = 4;
    private static final int TEXELS = SIDE * SIDE;
    private static final int CODES = 8;

    private final int[] values = new int[TEXELS];
    private final int[] ramp = new int[CODES];
    private long best;
    private int leastError;

    private Rgtc() {}

    /** The value of one of a block's texels. */
    static int decode(long block, int texel) {
        return value((int) block & 0xFF, (int) block >> 8 & 0xFF, (int) (block >>> 16 + 3 * texel) & 7);
    }

    /** End points that descend have six values between them. Others have four, and codes for 0 and 255. */
    private static int value(int first, int second, int code) {
        int steps = first > second ? 7 : 5;
        if (code > steps) {
            return code == 6 ? 0 : 0xFF;
        }
        int step = code == 0 ? 0 : code == 1 ? steps : code - 1;
        return (first * (steps - step) + second * step) / steps;
    }

    /** Encodes the first channels of an image of whole blocks. */
    static void encode(RgbaImage image, int channels, Quality quality, ByteBuffer into) {
        Rgtc block = new Rgtc();
        for (int y = 0; y < image.height(); y += SIDE) {
            for (int x = 0; x < image.width(); x += SIDE) {
                for (int channel = 0; channel < channels; channel++) {
                    for (int i = 0; i < TEXELS; i++) {
                        block.values[i] = image.get(x + i % SIDE, y + i / SIDE) >> channel * Byte.SIZE & 0xFF;
                    }
                    into.putLong(block.search(quality.ordinal() * quality.ordinal()));
                }
            }
        }
    }

    /** Tries both kinds of ramp over the values' range, and the longer with ends up to {@code reach} further in. */
    private long search(int reach) {
        int low = 0xFF;
        int high = 0;
        int innerLow = 0xFF;
        int innerHigh = 0;
        for (int value : values) {
            low = Math.min(low, value);
            high = Math.max(high, value);
            innerLow = value == 0 ? innerLow : Math.min(innerLow, value);
            innerHigh = value == 0xFF ? innerHigh : Math.max(innerHigh, value);
        }
        leastError = Integer.MAX_VALUE;
        attempt(Math.min(innerLow, innerHigh), innerHigh);
        for (int first = high; first >= high - reach; first--) {
            for (int second = low; second <= low + reach && second < first && leastError > 0; second++) {
                attempt(first, second);
            }
        }
        return best;
    }

    private void attempt(int first, int second) {
        for (int code = 0; code < CODES; code++) {
            ramp[code] = value(first, second, code);
        }
        long block = first | second << 8;
        int error = 0;
        for (int i = 0; i < TEXELS; i++) {
            int nearest = 0;
            for (int code = 1; code < CODES; code++) {
                nearest = Math.abs(ramp[code] - values[i]) < Math.abs(ramp[nearest] - values[i]) ? code : nearest;
            }
            error += (ramp[nearest] - values[i]) * (ramp[nearest] - values[i]);
            block |= (long) nearest << 16 + 3 * i;
        }
        if (error < leastError) {
            leastError = error;
            best = block;
        }
    }
}
