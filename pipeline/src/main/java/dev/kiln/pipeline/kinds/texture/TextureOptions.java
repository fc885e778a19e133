package dev.kiln.pipeline.kinds.texture;

import static dev.kiln.pack.texture.TextureFormat.*;

import dev.kiln.pack.Target;
import dev.kiln.pack.internal.layout.TextureLayout;
import dev.kiln.pack.texture.Filter;
import dev.kiln.pack.texture.TextureFormat;
import dev.kiln.pack.texture.TextureShape;
import dev.kiln.pack.texture.Wrap;
import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.baker.Setting;
import dev.kiln.pipeline.baker.Settings;
import dev.kiln.pipeline.baker.SourceFile;
import dev.kiln.pipeline.baker.Values;
import dev.kiln.pipeline.kinds.image.RgbaImage;
import dev.kiln.pipeline.kinds.image.Size;
import dev.kiln.pipeline.kinds.image.formats.Images;
import dev.kiln.pipeline.kinds.payload.Heap;
import dev.kiln.pipeline.kinds.shader.ShaderSettings;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/**
 * How a texture is stored and sampled.
 *
 * @param srgb whether the device decodes its colours to linear light
 * @param gles20 whether it must work on OpenGL ES 2.0
 */
public record TextureOptions(
        List<TextureFormat> formats,
        Quality quality,
        Alpha alpha,
        boolean srgb,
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

    /** The formats to bake, best first. */
    public static final Setting<List<TextureFormat>> FORMAT =
            new Setting<>("texture.format", List.of(RGBA8), TextureOptions::formats);

    /** Whether colours are stored multiplied by alpha. */
    public static final Setting<Boolean> PREMULTIPLY = Setting.flag("texture.premultiply", true);

    private static final Setting<Quality> QUALITY = Setting.choice("texture.quality", Quality.NORMAL);
    private static final Setting<Boolean> SRGB = Setting.flag("texture.srgb", false);
    private static final Setting<Boolean> BLEED = Setting.flag("texture.bleed", true);
    private static final Setting<Boolean> MIPMAPS = Setting.flag("texture.mipmaps", false);
    private static final Setting<Filter> FILTER = Setting.choice("texture.filter", Filter.LINEAR);

    private static final Setting<Content> CONTENT = Setting.choice("texture.content", Content.COLOR);

    /** The formats that a device can decode from sRGB. OpenGL ES 2.0 has no others. */
    private static final Set<TextureFormat> COLOUR_FORMATS =
            EnumSet.of(RGBA8, BC1, BC1A, BC2, BC3, BC7, ETC1, ETC2, ASTC);

    /** The settings that are read here. */
    public static final List<Setting<?>> SETTINGS = List.of(
            FORMAT,
            QUALITY,
            PREMULTIPLY,
            BLEED,
            SRGB,
            MIPMAPS,
            FILTER,
            WRAP,
            CONTENT,
            MAX_SIZE,
            ShaderSettings.TARGETS);

    /** What a source's settings ask for. */
    public static TextureOptions of(Settings settings) {
        Alpha straight = settings.get(BLEED) ? Alpha.BLED : Alpha.STRAIGHT;
        Alpha colour = settings.get(PREMULTIPLY) ? Alpha.PREMULTIPLIED : straight;
        return new TextureOptions(
                settings.get(FORMAT),
                settings.get(QUALITY),
                settings.get(CONTENT) == Content.DATA ? Alpha.DATA : colour,
                settings.get(CONTENT) == Content.COLOR && settings.get(SRGB),
                settings.get(MIPMAPS),
                settings.get(FILTER),
                settings.get(WRAP),
                settings.get(ShaderSettings.TARGETS).contains(Target.GLES20));
    }

    /** Whether to have mipmaps, for a file that may bring its own. Unless the settings say, it keeps what it has. */
    public static boolean mipmaps(Settings settings, boolean inFile) {
        return settings.isSet(MIPMAPS) ? settings.get(MIPMAPS) : inFile;
    }

    /** Uncompressed and clamped, with no mipmaps. */
    public static TextureOptions plain(Alpha alpha, Filter filter) {
        return new TextureOptions(List.of(RGBA8), Quality.NORMAL, alpha, false, false, filter, Wrap.CLAMP, false);
    }

    /** These options for a page of sprites, which cannot repeat. */
    public TextureOptions clamped() {
        return sampled(mipmaps, filter, Wrap.CLAMP);
    }

    /** These options, sampled in another way. */
    public TextureOptions sampled(boolean withMipmaps, Filter otherFilter, Wrap otherWrap) {
        return new TextureOptions(formats, quality, alpha, srgb, withMipmaps, otherFilter, otherWrap, gles20);
    }

    /** These options, stored in another way. */
    public TextureOptions stored(List<TextureFormat> otherFormats, Alpha otherAlpha, boolean mayBeSrgb) {
        boolean decoded = srgb && mayBeSrgb && otherAlpha != Alpha.DATA;
        return new TextureOptions(otherFormats, quality, otherAlpha, decoded, mipmaps, filter, wrap, gles20);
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
        return formats.stream().anyMatch(TextureFormat::isCompressed);
    }

    /** Whether both sides must be powers of two. */
    public boolean needsPowersOfTwo() {
        return gles20 && (mipmaps || wrap != Wrap.CLAMP);
    }

    /** Whether a format has no alpha channel. */
    public boolean dropsAlpha() {
        return formats.stream().anyMatch(format -> Sample.channels(format) < Raster.CHANNELS);
    }

    /** Whether all formats are the usual ones for pictures, as a rule for a whole folder may have chosen them. */
    public boolean hasOnlyColourFormats() {
        return COLOUR_FORMATS.containsAll(formats);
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
                    "the image has " + bits + " bits a channel, of which its data would keep 8",
                    "save it with 8 bits a channel, or as a 16-bit PNG that is no sprite and no part of a map");
        }
        checkMemory(decoded, stored);
    }

    /** The part of {@link #checkSource} that is about memory. */
    public void checkMemory(Size decoded, Size stored) {
        long payload = formats.stream()
                .mapToLong(format -> format.size(stored.width(), stored.height()))
                .sum();
        Heap.require(decoded.area() * Integer.BYTES + payload, "an image of " + decoded + " pixels");
    }

    /** Refuses an image whose alpha a format would lose. */
    public void checkAlpha(RgbaImage image) {
        checkAlpha(!dropsAlpha() || image.isOpaque());
    }

    /** As {@link #checkAlpha(RgbaImage)}, for texels that are known to be opaque or not to be. */
    public void checkAlpha(boolean opaque) {
        for (TextureFormat format : opaque ? List.<TextureFormat>of() : formats) {
            if (Sample.channels(format) < Raster.CHANNELS) {
                throw new BakeException(
                        "the image has transparent pixels, and " + format + " has no alpha",
                        switch (format) {
                            case ETC1 -> "use etc2, astc or rgba8 in texture.format";
                            case BC1 -> "use bc3, bc7 or rgba8 in texture.format";
                            default -> "say which channels to keep, as with texture.channels = \"r\" or \"a\"";
                        });
            }
        }
    }

    /** Refuses what no device of some target can sample. */
    void checkTargets(TextureShape shape) {
        for (TextureFormat format : formats) {
            if (srgb && !COLOUR_FORMATS.contains(format)) {
                throw new BakeException(
                        format + " cannot be sampled as sRGB",
                        "set texture.content = \"data\" or texture.srgb = false for this file, or use rgba8");
            } else if (shape == TextureShape.VOLUME && format.isCompressed()) {
                throw new BakeException(
                        "a volume cannot be stored as " + format + ", which has blocks",
                        "set texture.format = \"" + (format == BC6H ? RGBA16F : RGBA8) + "\" for this file");
            }
        }
        if (!gles20) {
            return;
        }
        String drop = "drop gles20 from shader.targets, if only in a rule for this file";
        if (shape == TextureShape.ARRAY || shape == TextureShape.VOLUME) {
            throw new BakeException("gles20 has no " + Values.word(shape) + " textures", drop);
        } else if (srgb) {
            throw new BakeException("gles20 cannot sample a texture as sRGB", "set texture.srgb = false, or " + drop);
        } else if (formats.stream().noneMatch(COLOUR_FORMATS::contains)) {
            throw new BakeException(
                    "gles20 has none of the formats " + formats, "end texture.format with \"rgba8\", or " + drop);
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
