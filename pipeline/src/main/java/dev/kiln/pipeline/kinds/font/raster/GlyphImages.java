package dev.kiln.pipeline.kinds.font.raster;

import dev.kiln.pipeline.kinds.font.face.Face;
import dev.kiln.pipeline.kinds.font.face.Glyph;
import java.util.HashMap;
import java.util.Map;

/** Caches the images that a rasterizer gives for a font's glyphs, so that each is measured once. */
public final class GlyphImages {
    private final Rasterizer rasterizer;
    private final Map<Glyph, GlyphImage> drawn = new HashMap<>();

    public GlyphImages(Rasterizer rasterizer) {
        this.rasterizer = rasterizer;
    }

    public GlyphImage of(Glyph glyph) {
        return drawn.computeIfAbsent(glyph, rasterizer::draw);
    }

    public boolean hasInk(Glyph glyph) {
        return of(glyph).isVisible();
    }

    /** A length in a face's units, as texels. A BDF font has no units, and its marks stay where they were drawn. */
    public float texels(Face face, double units) {
        return face.unitsPerEm() == 0 ? 0 : rasterizer.texels(face, units);
    }
}
