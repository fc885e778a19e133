package dev.kiln.pipeline.kinds.texture;

import static dev.kiln.pipeline.kinds.image.RgbaImage.*;

/** Decodes blocks of BC1 to BC5, given as little-endian words, to 16 texels in rows. */
final class Bc {
    private Bc() {}

    /** @param black what the last code gives in a block of three colours: opaque in BC1, and else transparent */
    static void decodeBc1(long block, int black, int[] texels) {
        decodeColours(block, (block & 0xFFFF) > (block >>> 16 & 0xFFFF), black, texels);
    }

    static void decodeBc2(long alphas, long colours, int[] texels) {
        decodeColours(colours, true, ALPHA, texels);
        for (int i = 0; i < texels.length; i++) {
            texels[i] = texels[i] & ~ALPHA | widen((int) (alphas >>> 4 * i) & 0xF, 4) << 24;
        }
    }

    static void decodeBc3(long alphas, long colours, int[] texels) {
        decodeColours(colours, true, ALPHA, texels);
        for (int i = 0; i < texels.length; i++) {
            texels[i] = texels[i] & ~ALPHA | Rgtc.decode(alphas, i) << 24;
        }
    }

    static void decodeBc5(long reds, long greens, int[] texels) {
        for (int i = 0; i < texels.length; i++) {
            texels[i] = pixel(Rgtc.decode(reds, i), Rgtc.decode(greens, i), 0, 0xFF);
        }
    }

    private static void decodeColours(long block, boolean fourColours, int black, int[] texels) {
        int first = expand((int) block & 0xFFFF);
        int second = expand((int) block >>> 16);
        int[] colours = fourColours
                ? new int[] {first, second, mix(first, second, 1, 3), mix(first, second, 2, 3)}
                : new int[] {first, second, mix(first, second, 1, 2), black};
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
