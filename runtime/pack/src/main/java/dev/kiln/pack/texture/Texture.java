package dev.kiln.pack.texture;

import static dev.kiln.pack.internal.layout.TextureLayout.*;
import static dev.kiln.pack.internal.portable.PortableCollectors.toList;

import dev.kiln.pack.Entry;
import dev.kiln.pack.Internal;
import dev.kiln.pack.Kind;
import dev.kiln.pack.PackException;
import dev.kiln.pack.internal.cursor.Struct;
import dev.kiln.pack.internal.cursor.Table;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A picture, a cube map, an array or a volume that is ready for upload, in one or more formats. Each level has exactly
 * the bytes that its size needs.
 */
public final class Texture implements Picture {
    /** The kind of images outside atlases, and of the pages of atlases and fonts. */
    public static final Kind<Texture> KIND = new Kind<>("texture", 2, Texture.class, Texture::new);

    private static final TextureFormat[] FORMATS = TextureFormat.values();

    private volatile Struct root;
    private volatile @Nullable Table encodings;
    private final List<TextureFormat> formats;
    private final int width;
    private final int height;
    private final int originalWidth;
    private final int originalHeight;
    private final TextureShape shape;
    private final int layers;
    private final boolean srgb;
    private final boolean linear;
    private final int levels;
    private final Filter filter;
    private final Wrap wrap;

    private Texture(Entry entry) {
        boolean first = entry.kindVersion() == 1;
        root = Struct.root(entry, first ? VERSION_1_SIZE : SIZE);
        width = root.i32(WIDTH, "the width", 1, MAX_SIDE);
        height = root.i32(HEIGHT, "the height", 1, MAX_SIDE);
        originalWidth = root.i32(ORIGINAL_WIDTH, "the original width", width, MAX_SIDE);
        originalHeight = root.i32(ORIGINAL_HEIGHT, "the original height", height, MAX_SIDE);
        shape = first ? TextureShape.FLAT : root.choice(SHAPE, TextureShape.values());
        layers = first ? 1 : root.i32(LAYERS, "the number of layers", 1, shape == TextureShape.FLAT ? 1 : MAX_LAYERS);
        if (shape == TextureShape.CUBE && (layers != CUBE_FACES || width != height)) {
            throw root.damaged("a cube cannot have " + layers + " faces of " + width + " x " + height);
        }
        srgb = !first && root.flag(SRGB);
        linear = !first && root.flag(LINEAR);
        levels = root.u8(LEVEL_COUNT);
        int depth = shape == TextureShape.VOLUME ? layers : 1;
        if (levels > fullChain(Math.max(width, depth), height) || maxLevel() >= levels) {
            throw root.damaged(width + " x " + height + " texels cannot have " + levels
                    + " levels, sampled up to level " + maxLevel());
        }
        filter = root.choice(FILTER, Filter.values());
        wrap = root.choice(WRAP, Wrap.values());
        Table stored = root.table(ENCODINGS, ENCODING_SIZE);
        if (stored.count() < 1 || stored.count() > FORMATS.length) {
            throw root.damaged("there are " + stored.count() + " formats");
        }
        encodings = stored;
        formats = List.copyOf(stored.list(this::checkedFormat));
    }

    private TextureFormat checkedFormat(Struct encoding) {
        TextureFormat format = encoding.choice(ENCODING_FORMAT, FORMATS);
        Table stored = encoding.table(ENCODING_LEVELS, LEVEL_SIZE);
        if (stored.count() != levels) {
            throw root.damaged(format + " has " + stored.count() + " levels and should have " + levels);
        }
        for (int level = 0; level < levels; level++) {
            int size = stored.get(level).bytes(LEVEL_BYTES).remaining();
            long needed = format.size(width(level), height(level)) * layers(level);
            if (size != needed) {
                throw root.damaged("level " + level + " of " + format + " has " + size + " bytes and needs " + needed);
            }
        }
        return format;
    }

    /** The asset's name. */
    public String name() {
        return root.entry().name();
    }

    @Override
    public int width() {
        return width;
    }

    /** The width of a mip level. */
    public int width(int level) {
        return Math.max(1, width >> level);
    }

    @Override
    public int height() {
        return height;
    }

    /** The height of a mip level. */
    public int height(int level) {
        return Math.max(1, height >> level);
    }

    @Override
    public int originalWidth() {
        return originalWidth;
    }

    @Override
    public int originalHeight() {
        return originalHeight;
    }

    /** Whether it is flat, a cube, an array or a volume. */
    public TextureShape shape() {
        return shape;
    }

    /** The faces of a cube, the layers of an array or the depth of a volume; otherwise 1. */
    public int layers() {
        return layers;
    }

    /** The layers of a mip level. */
    public int layers(int level) {
        return shape.layersAt(level, layers);
    }

    /**
     * The number of levels; 1 without mipmaps. An atlas page's levels end before they reach one texel, unless it was
     * baked for {@code gles20}, which needs them all.
     */
    public int levels() {
        return levels;
    }

    /** The last level to sample, where the device can be told. Beyond it an atlas page's sprites run together. */
    public int maxLevel() {
        return root.u8(MAX_LEVEL);
    }

    /** How to sample between texels. */
    public Filter filter() {
        return filter;
    }

    /** What lies beyond the edges. */
    public Wrap wrap() {
        return wrap;
    }

    /** Whether the stored colours are multiplied by alpha. */
    public boolean isPremultiplied() {
        return root.flag(PREMULTIPLIED);
    }

    /**
     * Whether to upload it as its format's sRGB form, so that a shader reads linear light. If it is premultiplied, that
     * was done in linear light.
     */
    public boolean isSrgb() {
        return srgb;
    }

    /** Whether the stored colours are linear light, as those of an {@code .hdr} file are. */
    public boolean isLinear() {
        return linear;
    }

    /** Whether every texel has full alpha. */
    public boolean isOpaque() {
        return root.flag(OPAQUE);
    }

    /** Whether the channels are numbers, such as normals or distances, and no colour. */
    public boolean isData() {
        return root.flag(DATA);
    }

    /** The formats that were baked, in the order of {@code texture.format}. */
    public List<TextureFormat> formats() {
        return formats;
    }

    /**
     * The first baked format that a device has.
     *
     * @throws PackException if it has none of them; the message names the setting to change
     */
    public TextureFormat chooseFormat(Predicate<TextureFormat> supported) {
        for (TextureFormat format : formats) {
            if (supported.test(format)) {
                return format;
            }
        }
        List<TextureFormat> usable = List.of(FORMATS).stream().filter(supported).collect(toList());
        throw new PackException(
                name(),
                "it is baked as " + formats + " and this device has only " + usable
                        + "; add one of those to texture.format");
    }

    /**
     * One level's texels or blocks as a direct, read-only slice of the pack: layer after layer, each with its top row
     * first, and with no gaps.
     */
    public ByteBuffer level(TextureFormat format, int level) {
        int encoding = formats.indexOf(format);
        if (encoding < 0) {
            throw new IllegalArgumentException("'" + name() + "' is baked as " + formats + ", not as " + format);
        }
        return encodings()
                .get(encoding)
                .table(ENCODING_LEVELS, LEVEL_SIZE)
                .get(level)
                .bytes(LEVEL_BYTES);
    }

    /** Lets go of texels that were inflated for an upload. If they are asked for again, they come from the entry. */
    @Internal
    public void releaseTexels(Entry deflated) {
        root = root.copy(deflated, Math.min(SIZE, deflated.size()));
        encodings = null;
    }

    private Table encodings() {
        Table present = encodings;
        if (present == null) {
            present = Struct.root(root.entry(), 0).table(ENCODINGS, ENCODING_SIZE);
            encodings = present;
        }
        return present;
    }
}
