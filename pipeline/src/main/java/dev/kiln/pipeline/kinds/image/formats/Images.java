package dev.kiln.pipeline.kinds.image.formats;

import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.baker.SourceFile;
import dev.kiln.pipeline.internal.text.Text;
import dev.kiln.pipeline.kinds.image.Artwork;
import dev.kiln.pipeline.kinds.image.RgbaImage;
import dev.kiln.pipeline.kinds.image.Size;
import dev.kiln.pipeline.kinds.image.aseprite.AsepriteFile;
import dev.kiln.pipeline.kinds.image.aseprite.AsepriteRenderer;
import dev.kiln.pipeline.kinds.image.decode.ByteReader;
import dev.kiln.pipeline.kinds.image.jpeg.Jpeg;
import dev.kiln.pipeline.kinds.image.png.Png;
import java.util.Arrays;
import java.util.Optional;
import java.util.Set;

/**
 * Reads image files. The format is told from the content, and samples are taken as stored: no gamma or profile is
 * applied. Every fault is a {@link BakeException} at the file.
 */
public final class Images {
    private static final Set<String> EXTENSIONS =
            Set.of("png", "jpg", "jpeg", "jfif", "webp", "tga", "bmp", "gif", "svg", "ase", "aseprite");

    private static final int HEAD_SIZE = 512;

    private Images() {}

    /** Finds the files that an SVG file links to, as {@link dev.kiln.pipeline.baker.BakeContext#findBeside} does. */
    public interface Neighbours {
        Optional<SourceFile> find(SourceFile from, String path);
    }

    /** Whether a file's name says that it is an image. */
    public static boolean isImage(SourceFile file) {
        return EXTENSIONS.contains(file.extension());
    }

    /** The size in pixels, learnt without decoding. */
    public static Size size(SourceFile file) {
        try {
            byte[] head = file.head(HEAD_SIZE);
            return switch (format(file, head)) {
                case PNG -> Png.size(head);
                case JPEG -> new Jpeg(file.bytes()).size();
                case BMP -> Bmp.size(head);
                case TGA -> Tga.size(head);
                case GIF -> Gif.size(file.bytes());
                case WEBP -> Webp.size(head);
                case ASEPRITE -> AsepriteFile.size(head);
                case SVG -> new Svg(file).size(1);
            };
        } catch (BakeException e) {
            throw e.orAt(file.whole());
        }
    }

    /** The bits of the file's deepest channel, and at least the 8 that an {@link RgbaImage} keeps. */
    public static int bitsPerSample(SourceFile file) {
        byte[] head = file.head(HEAD_SIZE);
        return switch (format(file, head)) {
            case PNG -> Math.max(Byte.SIZE, Png.bitsPerSample(head));
            case BMP -> Math.max(Byte.SIZE, Bmp.bitsPerSample(head));
            default -> Byte.SIZE;
        };
    }

    /** Whether this is a PNG file of 16 bits a channel, which {@link Png#decode16} reads whole. */
    public static boolean is16BitPng(SourceFile file) {
        byte[] head = file.head(HEAD_SIZE);
        return format(file, head) == Format.PNG && Png.bitsPerSample(head) == Short.SIZE;
    }

    /** As {@link #decode(SourceFile, Neighbours)}, for a file that has no neighbours. */
    public static RgbaImage decode(SourceFile file) {
        return decode(file, (from, path) -> Optional.empty());
    }

    /** The picture, or its first frame, with straight alpha. */
    public static RgbaImage decode(SourceFile file, Neighbours neighbours) {
        try {
            return read(file, 1, neighbours).frame(0);
        } catch (BakeException e) {
            throw e.orAt(file.whole());
        }
    }

    /** As {@link #read(SourceFile, double, Neighbours)}, for a file that has no neighbours. */
    public static Artwork read(SourceFile file, double svgScale) {
        return read(file, svgScale, (from, path) -> Optional.empty());
    }

    /**
     * All that a file holds. Its pixels are decoded when a frame is asked for.
     *
     * @param svgScale pixels for each unit of an SVG file
     */
    public static Artwork read(SourceFile file, double svgScale, Neighbours neighbours) {
        byte[] bytes = file.bytes();
        return switch (format(file, bytes)) {
            case PNG -> Png.read(bytes);
            case JPEG -> new Jpeg(bytes).read();
            case BMP -> Artwork.still(Bmp.size(bytes), () -> Bmp.decode(bytes));
            case TGA -> Artwork.still(Tga.size(bytes), () -> Tga.decode(bytes));
            case GIF -> Gif.read(bytes);
            case WEBP -> Webp.read(bytes);
            case ASEPRITE -> AsepriteRenderer.read(bytes);
            case SVG -> new Svg(file).read(svgScale, neighbours);
        };
    }

    static boolean isSvg(SourceFile file) {
        return format(file, file.head(HEAD_SIZE)) == Format.SVG;
    }

    private enum Format {
        PNG,
        JPEG,
        BMP,
        TGA,
        GIF,
        WEBP,
        ASEPRITE,
        SVG
    }

    /** Detects the format. Some formats have a length where others have a signature, so the surest tests come first. */
    private static Format format(SourceFile file, byte[] head) {
        if (ByteReader.spells(head, 0, Png.SIGNATURE)) {
            return Format.PNG;
        } else if (ByteReader.spells(head, 0, Jpeg.SIGNATURE)) {
            return Format.JPEG;
        } else if (AsepriteFile.begins(head)) {
            return Format.ASEPRITE;
        } else if (ByteReader.spells(head, 0, Bmp.SIGNATURE)) {
            return Format.BMP;
        } else if (ByteReader.spells(head, 0, Gif.SIGNATURE)) {
            return Format.GIF;
        } else if (Webp.begins(head)) {
            return Format.WEBP;
        } else if (Tga.isPlausible(head)) {
            return Format.TGA;
        } else if (Text.decodeLeniently(Arrays.copyOf(head, HEAD_SIZE))
                .stripLeading()
                .startsWith("<")) {
            return Format.SVG;
        }
        file.bytes(); // This throws a more helpful error for a Git LFS pointer.
        throw new BakeException(
                head.length == 0
                        ? "the file is empty"
                        : "this is no PNG, JPEG, WebP, TGA, BMP, GIF, SVG or Aseprite file",
                "export the image again, or keep the file as it is with kind = \"raw\"");
    }
}
