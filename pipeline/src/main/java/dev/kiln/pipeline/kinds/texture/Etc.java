package dev.kiln.pipeline.kinds.texture;

import static dev.kiln.pipeline.kinds.image.Image.ALPHA;

/**
 * Decodes ETC blocks, given as little-endian words, to 16 texels in rows. libktx writes the colours of ETC2 in the two
 * modes of ETC1, so those are all that is decoded here. A block is big-endian, and numbers its texels in columns.
 */
final class Etc {
    /** For each table, the small and the large step in brightness. */
    private static final int[][] STEPS = {{2, 8}, {5, 17}, {9, 29}, {13, 42}, {18, 60}, {24, 80}, {33, 106}, {47, 183}};

    /** For each table, the four steps down in alpha. A step up is one less than its counterpart. */
    private static final int[][] ALPHA_STEPS = {
        {3, 6, 9, 15}, {3, 7, 10, 13}, {2, 5, 8, 13}, {2, 4, 6, 13}, {3, 6, 8, 12}, {3, 7, 9, 11},
        {4, 7, 8, 11}, {3, 5, 8, 11}, {2, 6, 8, 10}, {2, 5, 8, 10}, {2, 4, 8, 10}, {2, 5, 7, 10},
        {3, 4, 7, 10}, {1, 2, 3, 10}, {4, 6, 8, 9}, {3, 5, 7, 9}
    };

    private Etc() {}

    static void decodeEtc1(long word, int[] texels) {
        long block = Long.reverseBytes(word);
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
        decodeEtc1(colourWord, texels);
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
