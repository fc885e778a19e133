package dev.kiln.world.internal.physics;

/** Functions that give the same bits on every JVM, which {@code Math.sin} does not, and that never allocate. */
public final class Arithmetic {
    private static final double TURN = 2 * Math.PI;

    private Arithmetic() {}

    public static float sin(float angle) {
        return sine(angle);
    }

    public static float cos(float angle) {
        return sine(angle + Math.PI / 2);
    }

    /** The Taylor series to the 13th power, which within a quarter turn of zero is exact to a float. */
    private static float sine(double angle) {
        double halfTurns = Math.rint(angle * (1 / Math.PI));
        double x = angle - halfTurns * Math.PI;
        double square = x * x;
        double tail = 1.0 / 362_880 + square * (-1.0 / 39_916_800 + square * (1.0 / 6_227_020_800L));
        double sine = x + x * square * (-1.0 / 6 + square * (1.0 / 120 + square * (-1.0 / 5040 + square * tail)));
        return (float) (sine * (1 - 2 * ((int) halfTurns & 1)));
    }

    /** The same direction, between -pi and pi. */
    static float wrap(float angle) {
        return Math.abs(angle) <= Math.PI ? angle : (float) (angle - Math.rint(angle / TURN) * TURN);
    }

    static float length(float x, float y) {
        return (float) Math.sqrt(x * x + y * y);
    }

    // Math.min and Math.max order NaN and the zeros, which takes x86 several times as long.

    static float min(float a, float b) {
        return a < b ? a : b;
    }

    static float max(float a, float b) {
        return a > b ? a : b;
    }

    /** The nearest value between {@code -limit} and {@code limit}; never NaN. */
    static float clamp(float value, float limit) {
        return min(max(value, -limit), limit);
    }
}
