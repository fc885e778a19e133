package dev.kiln.pack.internal.layout;

/**
 * A payload that is stored as texels: one zlib stream of strips, each of which stands alone and gives the next {@value
 * #STRIP_BYTES} bytes, or the rest. A strip is LZ77 over 32-bit texels, with a palette that fills as colours appear. So
 * zlib has a few bytes to inflate for each run of texels, and not four for each texel.
 *
 * <pre>
 * strip                                        command
 *  0  i32  row length, or 0 for plain bytes      bits 0..3  texels to copy
 *  4  i32  bytes of commands                     bits 4..5  literals, which come before the copy
 *  8  i32  bytes of numbers                      bits 6..7  where to copy from
 * 12  i32  bytes of literals
 * 16  i32  count of new colours                A field with all its bits set has the next number added.
 * 20  those four parts, or the plain bytes
 * </pre>
 *
 * A number has seven bits in each byte, lowest first, and the top bit says that more follow. A literal is a slot of the
 * palette, or {@link #NEW_COLOR}. New colours lie in four planes, each as its {@link #residual}.
 */
public final class StripLayout {
    /** Small enough for a processor's cache, and enough for a few rows of tiles. */
    public static final int STRIP_BYTES = 1 << 20;

    /** The most that a payload may be over its stored size. Zeros after the stream hold an emptier one to this. */
    public static final int MAX_RATIO = 1 << 14;

    public static final int ROW_LENGTH = 0;
    public static final int COMMANDS = 4;
    public static final int NUMBERS = 8;
    public static final int LITERALS = 12;
    public static final int COLORS = 16;
    public static final int HEADER_SIZE = 20;

    public static final int PLAIN = 0;

    public static final int LONG_COPY = 15;
    public static final int LITERALS_SHIFT = 4;
    public static final int MANY_LITERALS = 3;
    public static final int SOURCE_SHIFT = 6;

    public static final int FROM_LEFT = 0;
    public static final int FROM_ABOVE = 1;

    /** From as far back as the latest {@link #FROM_DISTANCE} did. */
    public static final int FROM_SAME_DISTANCE = 2;

    /** From as many texels back as the next number says. */
    public static final int FROM_DISTANCE = 3;

    /** The literal that takes the next new colour, and gives it the next slot, in a ring of this many. */
    public static final int NEW_COLOR = 255;

    private static final int HIGH_BITS = 0x80808080;

    private StripLayout() {}

    /** Each byte less that of the literal before, and then red and blue less green, since the three mostly change together. */
    public static int residual(int color, int before) {
        int difference = subtract(color, before);
        return subtract(difference, greenInRedAndBlue(difference));
    }

    /** Undoes {@link #residual}. */
    public static int color(int residual, int before) {
        return add(add(residual, greenInRedAndBlue(residual)), before);
    }

    private static int greenInRedAndBlue(int texel) {
        return (texel >> 8 & 0xFF) * 0x010001;
    }

    /** Byte by byte, with no carry between them. */
    private static int add(int a, int b) {
        return (a & ~HIGH_BITS) + (b & ~HIGH_BITS) ^ (a ^ b) & HIGH_BITS;
    }

    private static int subtract(int a, int b) {
        return (a | HIGH_BITS) - (b & ~HIGH_BITS) ^ (a ^ ~b) & HIGH_BITS;
    }
}
