package dev.kiln.pipeline.kinds.font.raster;

import dev.kiln.pipeline.kinds.image.RgbaImage;
import java.util.function.Supplier;

/**
 * A glyph's bounds, in texels from its pen with y down, and a supplier of its picture. The picture is drawn on demand,
 * so that a large font needs memory for only one page at a time.
 *
 * @param picture may be called on any thread, if the glyph is visible
 */
public record GlyphImage(float advance, int left, int top, int width, int height, Supplier<RgbaImage> picture) {
    static GlyphImage blank(float advance) {
        return new GlyphImage(advance, 0, 0, 0, 0, () -> new RgbaImage(1, 1));
    }

    public boolean isVisible() {
        return width > 0;
    }
}
