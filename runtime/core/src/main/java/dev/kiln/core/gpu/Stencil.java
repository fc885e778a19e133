package dev.kiln.core.gpu;

/**
 * The stencil test for triangles that face one way. The reference value is set by {@link Device#stencilReference}.
 *
 * @param test compares the reference with the stored value, both masked by {@code readMask}
 * @param fail what happens where that test fails
 * @param depthFail what happens where it passes and the depth test fails
 * @param pass what happens where both pass
 */
public record Stencil(Compare test, Action fail, Action depthFail, Action pass, int readMask, int writeMask) {
    /** No test and no writes. */
    public static final Stencil OFF = test(Compare.ALWAYS);

    /** What is done to the stored value. */
    public enum Action {
        KEEP,
        ZERO,
        REPLACE,
        INCREMENT,
        DECREMENT,
        INVERT,
        INCREMENT_WRAP,
        DECREMENT_WRAP
    }

    /** Draws only where {@code test} passes, and changes no stored value. */
    public static Stencil test(Compare test) {
        return new Stencil(test, Action.KEEP, Action.KEEP, Action.KEEP, 0xFF, 0xFF);
    }

    /** Does {@code action} wherever something is drawn. */
    public static Stencil write(Action action) {
        return new Stencil(Compare.ALWAYS, Action.KEEP, Action.KEEP, action, 0xFF, 0xFF);
    }
}
