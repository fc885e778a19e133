package dev.kiln.pipeline.kinds.bmfont;

import static dev.kiln.pack.internal.layout.FontLayout.LONGEST;

import dev.kiln.pipeline.kinds.document.DocumentNode;
import dev.kiln.pipeline.kinds.image.RgbaImage;
import java.util.Arrays;

/**
 * How the pages of a font hold the distances to its glyphs' edges.
 *
 * @param range the texels between the distances that a channel's least and greatest values stand for
 */
record DistanceField(Type type, float range) {
    /** The kinds of field that msdfgen makes. */
    enum Type {
        /** One distance, which a glyph's picture has in alpha. */
        SDF,
        /** Three distances, in red, green and blue. */
        MSDF,
        /** Those three, and the true distance in alpha. */
        MTSDF
    }

    /** Reads a {@code distanceField} record. */
    static DistanceField of(DocumentNode record) {
        DocumentNode name = record.get("fieldType");
        Type type =
                switch (name.text()) {
                    case "sdf", "psdf" -> Type.SDF;
                    case "msdf" -> Type.MSDF;
                    case "mtsdf" -> Type.MTSDF;
                    default -> throw name.wrong("sdf, psdf, msdf or mtsdf");
                };
        DocumentNode range = record.get("distanceRange");
        if (range.number() <= 0 || range.number() > LONGEST) {
            throw range.wrong("a number above 0, and up to " + LONGEST);
        }
        return new DistanceField(type, (float) range.number());
    }

    /** Hiero's field, which reaches as far as its spread on each side of an edge. */
    static DistanceField ofSpread(double spread) {
        return new DistanceField(Type.SDF, (float) (2 * spread));
    }

    boolean isMultiChannel() {
        return type != Type.SDF;
    }

    /** Gives a glyph's picture the four distances of a baked field. */
    void fillChannels(RgbaImage picture) {
        int[] pixels = picture.pixels();
        Arrays.setAll(pixels, i -> texel(pixels[i]));
    }

    private int texel(int pixel) {
        int red = RgbaImage.red(pixel);
        int green = RgbaImage.green(pixel);
        int blue = RgbaImage.blue(pixel);
        int alpha = RgbaImage.alpha(pixel);
        return switch (type) {
            case SDF -> RgbaImage.pixel(alpha, alpha, alpha, alpha);
            case MSDF -> RgbaImage.pixel(red, green, blue, median(red, green, blue));
            case MTSDF -> pixel;
        };
    }

    private static int median(int a, int b, int c) {
        return Math.max(Math.min(a, b), Math.min(Math.max(a, b), c));
    }
}
