package dev.kiln.pipeline.kinds.texture;

import dev.kiln.pack.Target;
import dev.kiln.pack.internal.layout.TextureLayout;
import dev.kiln.pack.texture.Filter;
import dev.kiln.pack.texture.TextureFormat;
import dev.kiln.pack.texture.Wrap;
import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.baker.Setting;
import dev.kiln.pipeline.baker.Settings;
import dev.kiln.pipeline.baker.SourceFile;
import dev.kiln.pipeline.baker.Values;
import dev.kiln.pipeline.kinds.image.Image;
import dev.kiln.pipeline.kinds.image.Images;
import dev.kiln.pipeline.kinds.image.Size;
import dev.kiln.pipeline.kinds.payload.Heap;
import dev.kiln.pipeline.kinds.shader.ShaderSettings;
import java.util.List;

/**
 * How a texture is stored and sampled.
 *
 * @param gles20 whether it must work on OpenGL ES 2.0
 */
public record TextureOptions(
        List<TextureFormat> formats,
        Quality quality,
        Alpha alpha,
        boolean mipmaps,
        Filter filter,
        Wrap wrap,
        boolean gles20) {

    /** How hard block compression tries. */
    public enum Quality {
        FAST,
        NORMAL,
        BEST
    }

    /** What the fourth channel means for the other three. */
    public enum Alpha {
        /** Colours are stored multiplied by it. */
        PREMULTIPLIED,
        /** Colours are stored as they are, and spread under transparent texels. */
        BLED,
        /** Colours are stored as they are. */
        STRAIGHT,
        /** Nothing: all four channels are numbers. */
        DATA
    }

    private enum Content {
        COLOR,
        DATA
    }

    /** The longest side that an image keeps. */
    public static final Setting<Integer> MAX_SIZE =
            Setting.integer("texture.max-size", TextureLayout.MAX_SIDE, 1, TextureLayout.MAX_SIDE);

    /** What lies beyond a texture's edges. */
    public static final Setting<Wrap> WRAP = Setting.choice("texture.wrap", Wrap.CLAMP);

    private static final Setting<List<TextureFormat>> FORMAT =
            new Setting<>("texture.format", List.of(TextureFormat.RGBA8), TextureOptions::formats);
    private static final Setting<Quality> QUALITY = Setting.choice("texture.quality", Quality.NORMAL);
    private static final Setting<Boolean> PREMULTIPLY = Setting.flag("texture.premultiply", true);
    private static final Setting<Boolean> BLEED = Setting.flag("texture.bleed", true);
    private static final Setting<Boolean> MIPMAPS = Setting.flag("texture.mipmaps", false);
    private static final Setting<Filter> FILTER = Setting.choice("texture.filter", Filter.LINEAR);

    private static final Setting<Content> CONTENT = Setting.choice("texture.content", Content.COLOR);

    /** The settings that are read here. */
    public static final List<Setting<?>> SETTINGS = List.of(
            FORMAT, QUALITY, PREMULTIPLY, BLEED, MIPMAPS, FILTER, WRAP, CONTENT, MAX_SIZE, ShaderSettings.TARGETS);

    /** What a source's settings ask for. */
    public static TextureOptions of(Settings settings) {
        Alpha straight = settings.get(BLEED) ? Alpha.BLED : Alpha.STRAIGHT;
        Alpha colour = settings.get(PREMULTIPLY) ? Alpha.PREMULTIPLIED : straight;
        return new TextureOptions(
                settings.get(FORMAT),
                settings.get(QUALITY),
                settings.get(CONTENT) == Content.DATA ? Alpha.DATA : colour,
                settings.get(MIPMAPS),
                settings.get(FILTER),
                settings.get(WRAP),
                settings.get(ShaderSettings.TARGETS).contains(Target.GLES20));
    }

    /** Uncompressed and clamped, with no mipmaps. */
    public static TextureOptions plain(Alpha alpha, Filter filter) {
        return new TextureOptions(
                List.of(TextureFormat.RGBA8), Quality.NORMAL, alpha, false, filter, Wrap.CLAMP, false);
    }

    /** These options for a page of sprites, which cannot repeat. */
    public TextureOptions clamped() {
        return new TextureOptions(formats, quality, alpha, mipmaps, filter, Wrap.CLAMP, gles20);
    }

    private static List<TextureFormat> formats(Object value) {
        List<TextureFormat> formats = Values.list(value, each -> Values.choice(each, TextureFormat.class));
        if (formats.isEmpty()) {
            throw Values.refusal(value, "at least one format, such as \"rgba8\"");
        }
        return formats.stream().distinct().toList();
    }

    /** Whether any format is stored in blocks. */
    public boolean isCompressed() {
        return formats.size() > 1 || formats.get(0).isCompressed();
    }

    /** Whether both sides must be powers of two. */
    public boolean needsPowersOfTwo() {
        return gles20 && (mipmaps || wrap != Wrap.CLAMP);
    }

    /** Whether a format has no alpha channel. */
    public boolean dropsAlpha() {
        return formats.contains(TextureFormat.ETC1) || formats.contains(TextureFormat.BC1);
    }

    /**
     * Refuses, from its header, a file whose numbers would lose bits or whose pixels cannot fit in memory.
     *
     * @param decoded the size of the file's picture
     * @param stored the size of the texture that is written while that is in memory
     */
    public void checkSource(SourceFile file, Size decoded, Size stored) {
        int bits = alpha == Alpha.DATA ? Images.bitsPerSample(file) : Byte.SIZE;
        if (bits > Byte.SIZE) {
            throw new BakeException(
                    "the image has " + bits + " bits a channel and textures have 8, so its data would lose the rest",
                    "save it with 8 bits a channel, or set kind = \"raw\" and read the file in the game");
        }
        long payload = formats.stream()
                .mapToLong(format -> format.size(stored.width(), stored.height()))
                .sum();
        Heap.require(decoded.area() * Integer.BYTES + payload, "an image of " + decoded + " pixels");
    }

    /** Refuses an image whose alpha a format would lose. */
    public void checkAlpha(Image image) {
        if (dropsAlpha() && !image.isOpaque()) {
            boolean etc = formats.contains(TextureFormat.ETC1);
            throw new BakeException(
                    "the image has transparent pixels, and " + (etc ? "etc1" : "bc1") + " has no alpha",
                    "use " + (etc ? "etc2, astc" : "bc3, bc7") + " or rgba8 in texture.format");
        }
    }

    /** Refuses a size that a target cannot sample. */
    public void checkSize(Size size) {
        if (needsPowersOfTwo() && (Integer.bitCount(size.width()) != 1 || Integer.bitCount(size.height()) != 1)) {
            throw new BakeException(
                    "gles20 cannot " + (mipmaps ? "mipmap" : "repeat") + " a texture of " + size
                            + ", whose sides are not powers of two",
                    "resize it, set " + (mipmaps ? "texture.mipmaps = false" : "texture.wrap = \"clamp\"")
                            + ", or drop gles20 from shader.targets");
        }
    }
}
