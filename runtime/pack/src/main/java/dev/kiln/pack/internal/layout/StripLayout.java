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

    /**
     * The highest ratio of a payload's size to its stored size. A stream that compresses further is padded with zeros.
     */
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

    /** The copy has the same distance as the latest {@link #FROM_DISTANCE} copy. */
    public static final int FROM_SAME_DISTANCE = 2;

    /** The next number is the copy's distance in texels. */
    public static final int FROM_DISTANCE = 3;

    /**
     * The literal that reads the next new colour and puts it in the next palette slot. The palette is a ring of this
     * many slots.
     */
    public static final int NEW_COLOR = 255;

    private static final int HIGH_BITS = 0x80808080;

    private StripLayout() {}

    /**
     * Subtracts the previous literal from each byte, and then green from red and blue, since the three mostly change
     * together.
     */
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

    /** Adds byte by byte, with no carry between bytes. */
    private static int add(int a, int b) {
        return (a & ~HIGH_BITS) + (b & ~HIGH_BITS) ^ (a ^ b) & HIGH_BITS;
    }

    private static int subtract(int a, int b) {
        return (a | HIGH_BITS) - (b & ~HIGH_BITS) ^ (a ^ ~b) & HIGH_BITS;
    }
}
