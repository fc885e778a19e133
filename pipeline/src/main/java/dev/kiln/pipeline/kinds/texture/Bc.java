package dev.kiln.pipeline.kinds.texture;

import static dev.kiln.pipeline.kinds.image.Image.*;

/** Decodes BC1 and BC3 blocks, given as little-endian words, to 16 texels in rows. libktx only encodes them. */
final class Bc {
    private Bc() {}

    static void decodeBc1(long block, int[] texels) {
        decodeColours(block, (block & 0xFFFF) > (block >>> 16 & 0xFFFF), texels);
    }

    static void decodeBc3(long alphas, long colours, int[] texels) {
        decodeColours(colours, true, texels);
        int first = (int) alphas & 0xFF;
        int second = (int) alphas >> 8 & 0xFF;
        int steps = first > second ? 7 : 5;
        for (int i = 0; i < texels.length; i++) {
            int code = (int) (alphas >>> 16 + 3 * i) & 7;
            int alpha;
            if (code > steps) {
                alpha = code == 6 ? 0 : 0xFF;
            } else {
                alpha = between(first, second, code == 0 ? 0 : code == 1 ? steps : code - 1, steps);
            }
            texels[i] = texels[i] & ~ALPHA | alpha << 24;
        }
    }

    private static void decodeColours(long block, boolean fourColours, int[] texels) {
        int first = expand((int) block & 0xFFFF);
        int second = expand((int) block >>> 16);
        int[] colours = fourColours
                ? new int[] {first, second, mix(first, second, 1, 3), mix(first, second, 2, 3)}
                : new int[] {first, second, mix(first, second, 1, 2), ALPHA};
        for (int i = 0; i < texels.length; i++) {
            texels[i] = colours[(int) (block >>> 32 + 2 * i) & 3];
        }
    }

    private static int expand(int rgb565) {
        return pixel(widen(rgb565 >> 11, 5), widen(rgb565 >> 5 & 63, 6), widen(rgb565 & 31, 5), 0xFF);
    }

    /** A value of 4 to 8 bits as 8 bits, with its high bits repeated below. */
    static int widen(int value, int bits) {
        return value << 8 - bits | value >> 2 * bits - 8;
    }

    private static int mix(int from, int to, int step, int steps) {
        return pixel(
                between(red(from), red(to), step, steps),
                between(green(from), green(to), step, steps),
                between(blue(from), blue(to), step, steps),
                0xFF);
    }

    private static int between(int from, int to, int step, int steps) {
        return (from * (steps - step) + to * step) / steps;
    }
}
