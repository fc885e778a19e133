package dev.kiln.world.internal.block;

/** Hashes the header and the rows of a block, or of a copy of it. */
public final class BlockHash {
    private final int[] strides;
    private final boolean[] unordered;

    BlockHash(int[] strides) {
        this.strides = strides;
        unordered = new boolean[strides.length];
    }

    void ignoreOrderOf(int table) {
        unordered[table] = true;
    }

    public long of(int[] words) {
        long hash = hash(words, 0, BlockHeader.STEPS, BlockHeader.DIRECTORY);
        for (int i = 0; i < strides.length; i++) {
            int entry = BlockHeader.DIRECTORY + i * BlockTable.DIRECTORY_WORDS;
            int start = words[entry + BlockTable.START];
            int count = words[entry + BlockTable.COUNT];
            int end = start + count * strides[i];
            hash = unordered[i]
                    ? SplitMix64.mix(hash + count + sumOfRows(words, start, end, strides[i]))
                    : hash(words, hash + count, start, end);
        }
        return hash;
    }

    private static long sumOfRows(int[] words, int start, int end, int stride) {
        long sum = 0;
        for (int row = start; row < end; row += stride) {
            sum += hash(words, 0, row, row + stride);
        }
        return sum;
    }

    private static long hash(int[] words, long seed, int from, int to) {
        long hash = seed;
        for (int at = from; at < to; at++) {
            hash = Long.rotateLeft((hash ^ words[at]) * 0x9E3779B97F4A7C15L, 29) + 1;
        }
        return SplitMix64.mix(hash);
    }
}
