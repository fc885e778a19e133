package dev.kiln.pipeline.kinds.texture;

import static dev.kiln.pipeline.kinds.image.RgbaImage.*;

/**
 * Decodes ETC blocks, given as little-endian words, to 16 texels in rows. A block is big-endian, and numbers its texels
 * in columns.
 */
public final class Etc {
    /** How far the colours of the T and H modes lie from their bases. */
    private static final int[] DISTANCES = {3, 6, 11, 16, 23, 32, 41, 64};

    /** For each table, the small and the large step in brightness. */
    private static final int[][] STEPS = {{2, 8}, {5, 17}, {9, 29}, {13, 42}, {18, 60}, {24, 80}, {33, 106}, {47, 183}};

    /** For each table, the four steps down in alpha. A step up is one less than its counterpart. */
    private static final int[][] ALPHA_STEPS = {
        {3, 6, 9, 15}, {3, 7, 10, 13}, {2, 5, 8, 13}, {2, 4, 6, 13}, {3, 6, 8, 12}, {3, 7, 9, 11},
        {4, 7, 8, 11}, {3, 5, 8, 11}, {2, 6, 8, 10}, {2, 5, 8, 10}, {2, 4, 8, 10}, {2, 5, 7, 10},
        {3, 4, 7, 10}, {1, 2, 3, 10}, {4, 6, 8, 9}, {3, 5, 7, 9}
    };

    private Etc() {}

    /** Whether a block of ETC2 colours means the same in ETC1. */
    public static boolean isEtc1(long word) {
        return overflowing(Long.reverseBytes(word)) < 0;
    }

    static void decodeColours(long word, int[] texels) {
        long block = Long.reverseBytes(word);
        switch (overflowing(block)) {
            case 0 -> decodeT(block, texels);
            case 1 -> decodeH(block, texels);
            case 2 -> decodePlanar(block, texels);
            default -> decodeHalves(block, texels);
        }
    }

    /** ETC2 marks its own modes by the first channel whose difference leaves its range; -1 if none does. */
    private static int overflowing(long block) {
        for (int channel = 0; channel < 3 && bits(block, 33, 1) != 0; channel++) {
            int packed = bits(block, 56 - 8 * channel, 8);
            if (((packed >> 3) + (packed << 29 >> 29) & ~31) != 0) {
                return channel;
            }
        }
        return -1;
    }

    private static void decodeT(long block, int[] texels) {
        int first = bits(block, 59, 2) << 10 | bits(block, 48, 10);
        int second = bits(block, 36, 12);
        int distance = DISTANCES[bits(block, 34, 2) << 1 | bits(block, 32, 1)];
        paint(block, texels, moved(first, 0), moved(second, distance), moved(second, 0), moved(second, -distance));
    }

    private static void decodeH(long block, int[] texels) {
        int first = bits(block, 56, 7) << 5 | bits(block, 51, 2) << 3 | bits(block, 47, 3);
        int second = bits(block, 35, 12);
        int far = DISTANCES[bits(block, 34, 1) << 2 | bits(block, 32, 1) << 1 | (first >= second ? 1 : 0)];
        paint(block, texels, moved(first, far), moved(first, -far), moved(second, far), moved(second, -far));
    }

    /** A colour of 4 bits a channel, red highest, made brighter. */
    private static int moved(int rgb, int distance) {
        return pixel(
                clamp(Bc.widen(rgb >> 8, 4) + distance),
                clamp(Bc.widen(rgb >> 4 & 0xF, 4) + distance),
                clamp(Bc.widen(rgb & 0xF, 4) + distance),
                0xFF);
    }

    private static void paint(long block, int[] texels, int... colours) {
        for (int i = 0; i < texels.length; i++) {
            texels[i % 4 * 4 + i / 4] = colours[bits(block, 16 + i, 1) << 1 | bits(block, i, 1)];
        }
    }

    private static void decodePlanar(long block, int[] texels) {
        int green = bits(block, 56, 1) << 6 | bits(block, 49, 6);
        int blue = bits(block, 48, 1) << 5 | bits(block, 43, 2) << 3 | bits(block, 39, 3);
        int redAcross = bits(block, 34, 5) << 1 | bits(block, 32, 1);
        for (int i = 0; i < texels.length; i++) {
            texels[i] = pixel(
                    onPlane(bits(block, 57, 6), redAcross, bits(block, 13, 6), 6, i),
                    onPlane(green, bits(block, 25, 7), bits(block, 6, 7), 7, i),
                    onPlane(blue, bits(block, 19, 6), bits(block, 0, 6), 6, i),
                    0xFF);
        }
    }

    /** The three values lie at the block's corner, four texels to its right, and four below it. */
    private static int onPlane(int corner, int across, int down, int width, int texel) {
        int origin = Bc.widen(corner, width);
        int rise = texel % 4 * (Bc.widen(across, width) - origin) + texel / 4 * (Bc.widen(down, width) - origin);
        return clamp(origin + (rise + 2 >> 2));
    }

    private static void decodeHalves(long block, int[] texels) {
        boolean differential = bits(block, 33, 1) != 0;
        boolean stacked = bits(block, 32, 1) != 0;
        for (int i = 0; i < texels.length; i++) {
            int x = i / 4;
            int y = i % 4;
            boolean secondHalf = (stacked ? y : x) >= 2;
            int step = STEPS[bits(block, secondHalf ? 34 : 37, 3)][bits(block, i, 1)];
            int brightness = bits(block, 16 + i, 1) == 0 ? step : -step;
            int texel = ALPHA;
            for (int channel = 0; channel < 3; channel++) {
                int base = base(bits(block, 56 - 8 * channel, 8), differential, secondHalf);
                texel |= clamp(base + brightness) << 8 * channel;
            }
            texels[y * 4 + x] = texel;
        }
    }

    static void decodeEtc2(long alphaWord, long colourWord, int[] texels) {
        decodeColours(colourWord, texels);
        long block = Long.reverseBytes(alphaWord);
        int[] steps = ALPHA_STEPS[bits(block, 48, 4)];
        for (int i = 0; i < texels.length; i++) {
            int code = bits(block, 45 - 3 * i, 3);
            int step = code < 4 ? -steps[code] : steps[code - 4] - 1;
            int at = i % 4 * 4 + i / 4;
            texels[at] = texels[at] & ~ALPHA | clamp(bits(block, 56, 8) + step * bits(block, 52, 4)) << 24;
        }
    }

    /** A channel's byte holds either 4 bits for each half, or 5 for the first and a signed difference of 3. */
    private static int base(int packed, boolean differential, boolean secondHalf) {
        if (!differential) {
            return Bc.widen(secondHalf ? packed & 0xF : packed >> 4, 4);
        }
        return Bc.widen((packed >> 3) + (secondHalf ? packed << 29 >> 29 : 0) & 31, 5);
    }

    private static int bits(long block, int lowest, int count) {
        return (int) (block >>> lowest) & (1 << count) - 1;
    }

    private static int clamp(int value) {
        return Math.max(0, Math.min(0xFF, value));
    }
}
