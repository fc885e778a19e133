package dev.kiln.world.internal.physics;

/** Small functions that the solver calls often. */
final class Arithmetic {
    private static final double TURN = 2 * Math.PI;

    private Arithmetic() {}

    /** The same direction, between -pi and pi. {@code Math.rint} would round ties another way under TeaVM. */
    static float wrap(float angle) {
        return Math.abs(angle) <= Math.PI ? angle : (float) (angle - Math.floor(angle / TURN + 0.5) * TURN);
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
