package dev.kiln.pack.internal.vorbis;

import static dev.kiln.pack.internal.vorbis.VorbisException.require;

import java.util.Arrays;

/** A Huffman code, and the vector that each of its entries stands for. */
final class Codebook {
    /** What {@link #decode} gives once the packet has ended. */
    static final int END = -1;

    private static final int SYNC = 0x564342;
    private static final int MAX_CODE_LENGTH = 32;
    private static final int SHORT_CODE_BITS = 10;

    final int dimensions;

    /** {@link #dimensions} values for each entry; empty if the entries are only numbers. */
    final float[] vectors;

    private final byte[] lengths;

    /** The entry for each pattern of {@link #SHORT_CODE_BITS} bits, or {@link #END} if its code is longer. */
    private final int[] shortCodes = new int[1 << SHORT_CODE_BITS];

    /** Each element has a code in its high half, first bit highest, and the entry in its low half. They are sorted. */
    private final long[] codes;

    /** @param budget the most that {@link #size} may be */
    Codebook(Bits bits, int budget) {
        require(bits.read(24) == SYNC, "has a damaged codebook");
        dimensions = bits.read(16);
        int entries = bits.read(24);
        require(entries * (dimensions + 1L) <= budget, "has codebooks that are too large");
        lengths = bits.flag() ? orderedLengths(bits, entries) : lengths(bits, entries);
        vectors = vectors(bits, entries);
        codes = assignCodes();
    }

    /** A measure of the memory that this book may take. */
    int size() {
        return lengths.length * (dimensions + 1);
    }

    Codebook requireVectors() {
        require(vectors.length > 0, "takes vectors from a codebook that has none");
        return this;
    }

    /** The next entry, or {@link #END}. */
    int decode(Bits bits) {
        int ahead = bits.peek();
        int entry = shortCodes[ahead & shortCodes.length - 1];
        if (entry == END) {
            int before = -Arrays.binarySearch(codes, key(Integer.reverse(ahead), Integer.MAX_VALUE)) - 2;
            if (before < 0) {
                return END;
            }
            entry = (int) codes[before] & Integer.MAX_VALUE;
        }
        bits.skip(lengths[entry]);
        return bits.hasEnded() ? END : entry;
    }

    private static long key(int code, int entry) {
        return Integer.toUnsignedLong(code) << 31 | entry;
    }

    private static byte[] lengths(Bits bits, int entries) {
        byte[] lengths = new byte[entries];
        boolean sparse = bits.flag();
        for (int entry = 0; entry < entries; entry++) {
            lengths[entry] = (byte) (!sparse || bits.flag() ? bits.read(5) + 1 : 0);
        }
        return lengths;
    }

    private static byte[] orderedLengths(Bits bits, int entries) {
        byte[] lengths = new byte[entries];
        for (int entry = 0, length = bits.read(5) + 1; entry < entries; length++) {
            int count = bits.read(Bits.width(entries - entry));
            require(length <= MAX_CODE_LENGTH && count <= entries - entry, "has a damaged codebook");
            Arrays.fill(lengths, entry, entry + count, (byte) length);
            entry += count;
        }
        return lengths;
    }

    /** Gives each entry in turn the lowest code of its length that is still free. */
    private long[] assignCodes() {
        Arrays.fill(shortCodes, END);
        // The tree never has two free nodes at one depth. Each is held as its path from the root, first bit highest.
        long[] free = new long[MAX_CODE_LENGTH + 1];
        Arrays.fill(free, 1, free.length, -1);
        long[] assigned = new long[lengths.length];
        int used = 0;
        for (int entry = 0; entry < lengths.length; entry++) {
            int length = lengths[entry];
            if (length == 0) {
                continue;
            }
            int depth = length;
            while (free[depth] < 0) {
                require(--depth >= 0, "has a codebook with more codes than fit");
            }
            long code = free[depth];
            free[depth] = -1;
            while (++depth <= length) {
                free[depth] = code + (1L << MAX_CODE_LENGTH - depth);
            }
            assigned[used++] = key((int) code, entry);
            if (length <= SHORT_CODE_BITS) {
                for (int pattern = Integer.reverse((int) code); pattern < shortCodes.length; pattern += 1 << length) {
                    shortCodes[pattern] = entry;
                }
            }
        }
        long[] sorted = Arrays.copyOf(assigned, used);
        Arrays.sort(sorted);
        return sorted;
    }

    private float[] vectors(Bits bits, int entries) {
        int type = bits.read(4);
        if (type == 0) {
            return new float[0];
        }
        require(type <= 2 && dimensions > 0, "has a damaged codebook");
        boolean lattice = type == 1;
        float least = unpack(bits.read(32));
        float step = unpack(bits.read(32));
        int valueBits = bits.read(4) + 1;
        boolean cumulative = bits.flag();
        int[] values = new int[lattice ? latticeSide(entries) : entries * dimensions];
        Arrays.setAll(values, index -> bits.read(valueBits));
        float[] table = new float[entries * dimensions];
        for (int entry = 0; entry < entries; entry++) {
            float last = 0;
            int digits = entry;
            for (int at = entry * dimensions; at < (entry + 1) * dimensions; at++) {
                table[at] = values[lattice ? digits % values.length : at] * step + least + last;
                last = cumulative ? table[at] : 0;
                digits /= values.length;
            }
        }
        return table;
    }

    /** The greatest number whose power of {@link #dimensions} does not exceed {@code entries}. */
    private int latticeSide(int entries) {
        int side = (int) StrictMath.pow(entries, 1.0 / dimensions) + 1;
        while (StrictMath.pow(side, dimensions) > entries) {
            side--;
        }
        return side;
    }

    /** A sign, ten bits of exponent and 21 of mantissa. */
    private static float unpack(int packed) {
        float magnitude = Math.scalb((float) (packed & 0x1FFFFF), (packed >> 21 & 0x3FF) - 788);
        return packed < 0 ? -magnitude : magnitude;
    }
}
