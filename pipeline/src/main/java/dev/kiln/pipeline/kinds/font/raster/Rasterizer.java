package dev.kiln.pipeline.kinds.font.raster;

import dev.kiln.pack.font.Font;
import dev.kiln.pipeline.baker.Settings;
import dev.kiln.pipeline.kinds.font.face.Face;
import dev.kiln.pipeline.kinds.font.face.Glyph;
import dev.kiln.pipeline.kinds.font.settings.FontSettings;
import java.util.List;

/** Draws glyphs in one of the {@linkplain Font.Mode modes}, at one size. */
public sealed interface Rasterizer permits MsdfRasterizer, BitmapRasterizer {
    /** Makes the rasterizer that the settings ask for, or else the one that suits the font's own face. */
    static Rasterizer of(List<Face> faces, Settings settings) {
        Font.Mode natural = faces.get(0).hasOutlines() ? Font.Mode.MSDF : Font.Mode.BITMAP;
        return switch (settings.get(FontSettings.MODE).orElse(natural)) {
            case MSDF -> new MsdfRasterizer(faces, settings);
            case BITMAP -> new BitmapRasterizer(faces, settings);
        };
    }

    Font.Mode mode();

    int texelsPerEm();

    /** See {@link Font#distanceRange}. */
    float distanceRange();

    /** Whether the pages are to be sampled with a linear filter. */
    boolean isSmooth();

    /** A length in a face's units, as texels. */
    float texels(Face face, double units);

    LineMetrics lineMetrics(Face face);

    GlyphImage draw(Glyph glyph);

    /** Draws a hollow box. A font's own glyph for a missing character is often blank, which would hide the problem. */
    GlyphImage placeholder();
}
