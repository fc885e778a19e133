package dev.kiln.world.internal.geometry;

/** Small functions that the physics calls often. */
public final class Arithmetic {
    private static final double TURN = 2 * Math.PI;

    private Arithmetic() {}

    /** The same direction, between -pi and pi. {@code Math.rint} would round ties another way under TeaVM. */
    public static float wrap(float angle) {
        return Math.abs(angle) <= Math.PI ? angle : (float) (angle - Math.floor(angle / TURN + 0.5) * TURN);
    }

    public static float length(float x, float y) {
        return (float) Math.sqrt(x * x + y * y);
    }

    // Math.min and Math.max order NaN and the zeros, which takes x86 several times as long.

    public static float min(float a, float b) {
        return a < b ? a : b;
    }

    public static float max(float a, float b) {
        return a > b ? a : b;
    }

    /** Exactly {@code max(value, 0)}, with no branch to mispredict. */
    public static float positive(float value) {
        return 0.5f * (value + Math.abs(value));
    }

    /** The nearest value between {@code -limit} and {@code limit}; never NaN. */
    public static float clamp(float value, float limit) {
        return min(max(value, -limit), limit);
    }
}
