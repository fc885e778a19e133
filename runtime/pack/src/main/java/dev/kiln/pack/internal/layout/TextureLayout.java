package dev.kiln.pack.internal.layout;

/**
 * The payload of a texture: its layers in one or more formats, each with the same mip levels.
 *
 * <pre>
 * root                                  encoding
 *   0  i32   width                        0  u8    format
 *   4  i32   height                       8  span  levels, largest first
 *   8  i32   original width
 *  12  i32   original height            level
 *  16  u8    level count                  0  span  texels or blocks, layer after layer, top row first
 *  17  u8    last level to sample
 *  18  u8    filter
 *  19  u8    wrap
 *  20  u8    premultiplied
 *  21  u8    opaque
 *  22  u8    data, as opposed to colour
 *  23  u8    shape
 *  24  span  encodings, best first
 *  32  i32   layers
 *  36  u8    sampled as sRGB
 *  37  u8    stored as linear light
 * </pre>
 *
 * <p>In version 1 the root ends at 32, and every texture is flat.
 */
public final class TextureLayout {
    /** The longest side of any image. */
    public static final int MAX_SIDE = 16_384;

    /** The most layers of an array, and the longest side of a volume. */
    public static final int MAX_LAYERS = 2048;

    public static final int CUBE_FACES = 6;

    public static final int WIDTH = 0;
    public static final int HEIGHT = 4;
    public static final int ORIGINAL_WIDTH = 8;
    public static final int ORIGINAL_HEIGHT = 12;
    public static final int LEVEL_COUNT = 16;
    public static final int MAX_LEVEL = 17;
    public static final int FILTER = 18;
    public static final int WRAP = 19;
    public static final int PREMULTIPLIED = 20;
    public static final int OPAQUE = 21;
    public static final int DATA = 22;
    public static final int SHAPE = 23;
    public static final int ENCODINGS = 24;
    public static final int LAYERS = 32;
    public static final int SRGB = 36;
    public static final int LINEAR = 37;
    public static final int SIZE = 48;
    public static final int VERSION_1_SIZE = 32;

    public static final int ENCODING_FORMAT = 0;
    public static final int ENCODING_LEVELS = 8;
    public static final int ENCODING_SIZE = 16;

    public static final int LEVEL_BYTES = 0;
    public static final int LEVEL_SIZE = 8;

    private TextureLayout() {}

    /** The number of levels from a picture of this size down to one texel. */
    public static int fullChain(int width, int height) {
        return Integer.SIZE - Integer.numberOfLeadingZeros(Math.max(width, height));
    }
}
