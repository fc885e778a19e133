package dev.kiln.world.internal.block;

/** The SplitMix64 random number generator, with its state in a block's header. */
public final class SplitMix64 {
    private final Block block;

    public SplitMix64(Block block) {
        this.block = block;
    }

    /** From 0 up to, but not including, {@code bound}. */
    public int below(int bound) {
        return (int) ((next() >>> 1) % bound);
    }

    /** From 0 up to, but not including, 1. */
    public float fraction() {
        return (next() >>> 40) * 0x1p-24f;
    }

    private long next() {
        long state = block.getLong(BlockHeader.RANDOM) + 0x9E3779B97F4A7C15L;
        block.putLong(BlockHeader.RANDOM, state);
        return mix(state);
    }

    static long mix(long value) {
        long mixed = (value ^ value >>> 30) * 0xBF58476D1CE4E5B9L;
        mixed = (mixed ^ mixed >>> 27) * 0x94D049BB133111EBL;
        return mixed ^ mixed >>> 31;
    }
}
