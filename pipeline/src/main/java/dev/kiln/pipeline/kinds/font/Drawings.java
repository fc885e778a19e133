package dev.kiln.pipeline.kinds.font;

import java.util.HashMap;
import java.util.Map;

/** The glyphs of a font as its rasterizer draws them, each measured once. */
final class Drawings {
    private final Rasterizer painter;
    private final Map<Glyph, GlyphImage> drawn = new HashMap<>();

    Drawings(Rasterizer painter) {
        this.painter = painter;
    }

    GlyphImage of(Glyph glyph) {
        return drawn.computeIfAbsent(glyph, painter::draw);
    }

    boolean hasInk(Glyph glyph) {
        return of(glyph).isVisible();
    }

    /** A length in a face's units, as texels. Any thread may ask. */
    float texels(Face face, double units) {
        return painter.texels(face, units);
    }
}
