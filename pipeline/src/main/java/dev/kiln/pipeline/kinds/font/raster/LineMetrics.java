package dev.kiln.pipeline.kinds.font.raster;

import static dev.kiln.pack.internal.layout.FontLayout.LONGEST;

import dev.kiln.pipeline.kinds.font.face.Face;
import org.lwjgl.util.freetype.FT_Face;

/** The heights of a line of text, in texels. */
public record LineMetrics(float ascent, float descent, float lineHeight) {
    public LineMetrics {
        ascent = Math.min(Math.abs(ascent), LONGEST);
        descent = Math.min(Math.abs(descent), LONGEST);
        lineHeight = Math.min(Math.max(lineHeight, ascent + descent), LONGEST);
    }

    /** Uses the metrics that an outline face states, or the extent of its glyphs if it states none. */
    static LineMetrics of(Face face, Rasterizer rasterizer) {
        FT_Face handle = face.handle();
        boolean stated = handle.ascender() != 0;
        return new LineMetrics(
                rasterizer.texels(
                        face, stated ? handle.ascender() : handle.bbox().yMax()),
                rasterizer.texels(
                        face, stated ? handle.descender() : handle.bbox().yMin()),
                rasterizer.texels(face, handle.height()));
    }
}
