package dev.kiln.core.gpu;

/** How a fragment's colour, the source, is mixed with the colour in the target, the destination. */
public record Blend(
        Factor sourceColor, Factor destinationColor, Factor sourceAlpha, Factor destinationAlpha, Operation operation) {
    /** The source replaces the destination. */
    public static final Blend NONE = of(Factor.ONE, Factor.ZERO);

    /** Source over destination, for premultiplied colours such as baked textures have. */
    public static final Blend PREMULTIPLIED = of(Factor.ONE, Factor.ONE_MINUS_SOURCE_ALPHA);

    /** Source over destination, for colours that are not premultiplied. */
    public static final Blend ALPHA = keepingCoverage(Factor.SOURCE_ALPHA, Factor.ONE_MINUS_SOURCE_ALPHA);

    /** Adds premultiplied light, and leaves the destination's alpha. */
    public static final Blend ADD = new Blend(Factor.ONE, Factor.ONE, Factor.ZERO, Factor.ONE, Operation.ADD);

    /** Darkens by a premultiplied colour. */
    public static final Blend MULTIPLY = keepingCoverage(Factor.DESTINATION_COLOR, Factor.ONE_MINUS_SOURCE_ALPHA);

    /** Lightens by a premultiplied colour. */
    public static final Blend SCREEN = keepingCoverage(Factor.ONE, Factor.ONE_MINUS_SOURCE_COLOR);

    /** What one side is multiplied by. */
    public enum Factor {
        ZERO,
        ONE,
        SOURCE_COLOR,
        ONE_MINUS_SOURCE_COLOR,
        DESTINATION_COLOR,
        ONE_MINUS_DESTINATION_COLOR,
        SOURCE_ALPHA,
        ONE_MINUS_SOURCE_ALPHA,
        DESTINATION_ALPHA,
        ONE_MINUS_DESTINATION_ALPHA
    }

    /** How the two products are joined. {@code MIN} and {@code MAX} ignore the factors. */
    public enum Operation {
        ADD,
        SUBTRACT,
        REVERSE_SUBTRACT,
        MIN,
        MAX
    }

    /** The sum of both sides, with the same factors for colour and alpha. */
    public static Blend of(Factor source, Factor destination) {
        return new Blend(source, destination, source, destination, Operation.ADD);
    }

    private static Blend keepingCoverage(Factor source, Factor destination) {
        return new Blend(source, destination, Factor.ONE, Factor.ONE_MINUS_SOURCE_ALPHA, Operation.ADD);
    }
}
