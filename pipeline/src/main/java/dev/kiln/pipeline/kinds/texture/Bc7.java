package dev.kiln.pipeline.kinds.texture;

import java.util.Arrays;

/** One BC7 block, given as two little-endian words, which decodes to 16 texels in rows. libktx only encodes them. */
final class Bc7 {
    /** The bits of each field. A parity bit belongs to one end point, or is shared by the two of a subset. */
    private record Mode(
            int subsets,
            int partition,
            int rotation,
            int selector,
            int colour,
            int alpha,
            int parities,
            int index,
            int secondIndex) {}

    private static final Mode[] MODES = {
        new Mode(3, 4, 0, 0, 4, 0, 6, 3, 0),
        new Mode(2, 6, 0, 0, 6, 0, 2, 3, 0),
        new Mode(3, 6, 0, 0, 5, 0, 0, 2, 0),
        new Mode(2, 6, 0, 0, 7, 0, 4, 2, 0),
        new Mode(1, 0, 2, 1, 5, 6, 0, 2, 3),
        new Mode(1, 0, 2, 0, 7, 8, 0, 2, 2),
        new Mode(1, 0, 0, 0, 7, 7, 2, 4, 0),
        new Mode(2, 6, 0, 0, 5, 5, 4, 2, 0)
    };

    /** For each partition into two, a bit for each texel. */
    private static final int[] HALVES = {
        0xCCCC, 0x8888, 0xEEEE, 0xECC8, 0xC880, 0xFEEC, 0xFEC8, 0xEC80, 0xC800, 0xFFEC, 0xFE80, 0xE800, 0xFFE8, 0xFF00,
        0xFFF0, 0xF000, 0xF710, 0x008E, 0x7100, 0x08CE, 0x008C, 0x7310, 0x3100, 0x8CCE, 0x088C, 0x3110, 0x6666, 0x366C,
        0x17E8, 0x0FF0, 0x718E, 0x399C, 0xAAAA, 0xF0F0, 0x5A5A, 0x33CC, 0x3C3C, 0x55AA, 0x9696, 0xA55A, 0x73CE, 0x13C8,
        0x324C, 0x3BDC, 0x6996, 0xC33C, 0x9966, 0x0660, 0x0272, 0x04E4, 0x4E40, 0x2720, 0xC936, 0x936C, 0x39C6, 0x639C,
        0x9336, 0x9CC6, 0x817E, 0xE718, 0xCCF0, 0x0FCC, 0x7744, 0xEE22
    };

    /** For each partition into three, two bits for each texel. */
    private static final int[] THIRDS = {
        0xAA685050,
        0x6A5A5040,
        0x5A5A4200,
        0x5450A0A8,
        0xA5A50000,
        0xA0A05050,
        0x5555A0A0,
        0x5A5A5050,
        0xAA550000,
        0xAA555500,
        0xAAAA5500,
        0x90909090,
        0x94949494,
        0xA4A4A4A4,
        0xA9A59450,
        0x2A0A4250,
        0xA5945040,
        0x0A425054,
        0xA5A5A500,
        0x55A0A0A0,
        0xA8A85454,
        0x6A6A4040,
        0xA4A45000,
        0x1A1A0500,
        0x0050A4A4,
        0xAAA59090,
        0x14696914,
        0x69691400,
        0xA08585A0,
        0xAA821414,
        0x50A4A450,
        0x6A5A0200,
        0xA9A58000,
        0x5090A0A8,
        0xA8A09050,
        0x24242424,
        0x00AA5500,
        0x24924924,
        0x24499224,
        0x50A50A50,
        0x500AA550,
        0xAAAA4444,
        0x66660000,
        0xA5A0A5A0,
        0x50A050A0,
        0x69286928,
        0x44AAAA44,
        0x66666600,
        0xAA444444,
        0x54A854A8,
        0x95809580,
        0x96969600,
        0xA85454A8,
        0x80959580,
        0xAA141414,
        0x96960000,
        0xAAAA1414,
        0xA05050A0,
        0xA0A5A5A0,
        0x96000000,
        0x40804080,
        0xA9A8A9A8,
        0xAAAAAA44,
        0x2A4A5254
    };

    /** By the number of subsets, a hexadecimal digit for each partition: texels whose index is a bit shorter, as 0 is. */
    private static final String[][] ANCHORS = {
        {},
        {"FFFFFFFFFFFFFFFFF282288F28228822FF6828FF28222FF66268FF22FFFFF22F"},
        {
            "338383388866653333833368386685A88335688A638536683355585A5A8D3C33",
            "F8FFFFFFFFFFFFF8F8FFF8FA5F8AFFFFFFFAAA9FFFFFFFFFFFFFFFFFFFFFFFF8"
        }
    };

    private static final int CHANNELS = 4;
    private static final int ALPHA_CHANNEL = 3;
    private static final int TEXELS = 16;

    private long low;
    private long high;

    Bc7(long low, long high) {
        this.low = low;
        this.high = high;
    }

    void decode(int[] texels) {
        int number = Long.numberOfTrailingZeros(low);
        if (number >= MODES.length) {
            Arrays.fill(texels, 0);
            return;
        }
        Mode mode = MODES[number];
        next(number + 1);
        int partition = next(mode.partition());
        int rotation = next(mode.rotation());
        boolean swapped = next(mode.selector()) != 0;
        int[][] ends = endPoints(mode);
        int[] first = weights(mode.subsets(), partition, mode.index());
        int[] second = mode.secondIndex() == 0 ? first : weights(mode.subsets(), partition, mode.secondIndex());
        for (int i = 0; i < TEXELS; i++) {
            int subset =
                    switch (mode.subsets()) {
                        case 1 -> 0;
                        case 2 -> half(partition, i);
                        default -> THIRDS[partition] >>> 2 * i & 3;
                    };
            texels[i] = 0;
            for (int channel = 0; channel < CHANNELS; channel++) {
                int weight = (channel == ALPHA_CHANNEL) == swapped ? first[i] : second[i];
                int value =
                        ends[channel][2 * subset] * (64 - weight) + ends[channel][2 * subset + 1] * weight + 32 >> 6;
                texels[i] |= value << 8 * rotated(channel, rotation);
            }
        }
    }

    /** Which of a partition's two subsets a texel is in. BC6H has the same partitions. */
    static int half(int partition, int texel) {
        return HALVES[partition] >>> texel & 1;
    }

    /** A rotation from 1 to 3 swaps alpha with red, green or blue. */
    private static int rotated(int channel, int rotation) {
        if (rotation > 0 && channel == ALPHA_CHANNEL) {
            return rotation - 1;
        }
        return channel == rotation - 1 ? ALPHA_CHANNEL : channel;
    }

    private int[][] endPoints(Mode mode) {
        int count = 2 * mode.subsets();
        int[][] ends = new int[CHANNELS][count];
        for (int channel = 0; channel < CHANNELS; channel++) {
            for (int end = 0; end < count; end++) {
                ends[channel][end] = next(channel == ALPHA_CHANNEL ? mode.alpha() : mode.colour());
            }
        }
        int parities = next(mode.parities());
        int extra = Math.min(1, mode.parities());
        for (int channel = 0; channel < CHANNELS; channel++) {
            int bits = channel == ALPHA_CHANNEL ? mode.alpha() : mode.colour();
            for (int end = 0; end < count; end++) {
                int parity = parities >> end * mode.parities() / count & 1;
                ends[channel][end] = bits == 0 ? 0xFF : Bc.widen(ends[channel][end] << extra | parity, bits + extra);
            }
        }
        return ends;
    }

    /** For each texel, how far it lies from the first end point to the second, in 64ths. */
    int[] weights(int subsets, int partition, int bits) {
        int anchors = 1;
        for (String digits : ANCHORS[subsets - 1]) {
            anchors |= 1 << Character.digit(digits.charAt(partition), 16);
        }
        int most = (1 << bits) - 1;
        int[] weights = new int[TEXELS];
        for (int i = 0; i < TEXELS; i++) {
            weights[i] = (next(bits - (anchors >> i & 1)) * 64 + most / 2) / most;
        }
        return weights;
    }

    int next(int bits) {
        int value = (int) low & (1 << bits) - 1;
        if (bits > 0) {
            low = low >>> bits | high << Long.SIZE - bits;
            high >>>= bits;
        }
        return value;
    }
}
