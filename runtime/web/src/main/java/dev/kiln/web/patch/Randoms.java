package dev.kiln.web.patch;

import java.util.Random;
import java.util.random.RandomGenerator;

/**
 * Makes a seeded {@link Random} give the JVM's bounded numbers. TeaVM has the same generator, but brings its bits into
 * a range in another way. Subclasses, and ranges that are empty or overflow, are left to TeaVM.
 */
public final class Randoms {
    private static final String RANDOM = "java.util.Random";
    private static final String GENERATOR = "java.util.random.RandomGenerator";

    private Randoms() {}

    @Replaces(GENERATOR)
    public static int nextInt(RandomGenerator random, int bound) {
        if (random.getClass() != Random.class || bound <= 0) {
            return random.nextInt(bound);
        }
        // For a power of two, this overload takes the high bits, as the JVM's does.
        return Integer.bitCount(bound) == 1
                ? (int) ((long) bound * (random.nextInt() >>> 1) >> 31)
                : below(random, bound);
    }

    @Replaces(GENERATOR)
    public static int nextInt(RandomGenerator random, int origin, int bound) {
        int size = bound - origin;
        if (random.getClass() != Random.class || origin >= bound || size < 0 && size != Integer.MIN_VALUE) {
            return random.nextInt(origin, bound);
        }
        return origin + (Integer.bitCount(size) == 1 ? random.nextInt() & size - 1 : below(random, size));
    }

    @Replaces(GENERATOR)
    public static long nextLong(RandomGenerator random, long origin, long bound) {
        long size = bound - origin;
        if (random.getClass() != Random.class || origin >= bound || size < 0 && size != Long.MIN_VALUE) {
            return random.nextLong(origin, bound);
        }
        return origin + (Long.bitCount(size) == 1 ? random.nextLong() & size - 1 : below(random, size));
    }

    @Replaces(GENERATOR)
    public static long nextLong(RandomGenerator random, long bound) {
        return random.getClass() == Random.class ? nextLong(random, 0, bound) : random.nextLong(bound);
    }

    @Replaces(RANDOM)
    public static int nextInt(Random random, int bound) {
        return nextInt((RandomGenerator) random, bound);
    }

    @Replaces(RANDOM)
    public static int nextInt(Random random, int origin, int bound) {
        return nextInt((RandomGenerator) random, origin, bound);
    }

    @Replaces(RANDOM)
    public static long nextLong(Random random, long bound) {
        return nextLong((RandomGenerator) random, bound);
    }

    @Replaces(RANDOM)
    public static long nextLong(Random random, long origin, long bound) {
        return nextLong((RandomGenerator) random, origin, bound);
    }

    /** Draws again when the number lies in the last run of {@code size}, which is cut short. */
    private static int below(RandomGenerator random, int size) {
        int drawn;
        do {
            drawn = random.nextInt() >>> 1;
        } while (drawn - drawn % size > Integer.MAX_VALUE - (size - 1));
        return drawn % size;
    }

    private static long below(RandomGenerator random, long size) {
        long drawn;
        do {
            drawn = random.nextLong() >>> 1;
        } while (drawn - drawn % size > Long.MAX_VALUE - (size - 1));
        return drawn % size;
    }
}
