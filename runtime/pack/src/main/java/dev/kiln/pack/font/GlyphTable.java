package dev.kiln.pack.font;

import static dev.kiln.pack.internal.layout.FontLayout.PADDING_BOTTOM;
import static dev.kiln.pack.internal.layout.FontLayout.PADDING_LEFT;
import static dev.kiln.pack.internal.layout.FontLayout.PADDING_RIGHT;
import static dev.kiln.pack.internal.layout.FontLayout.PADDING_TOP;
import static dev.kiln.pack.internal.layout.FontLayout.PLACEHOLDER;

import dev.kiln.pack.Internal;

/** A font's glyphs by character, with no shaping, for a library that sets text itself. Lengths are in texels. */
@Internal
public final class GlyphTable {
    private final Font font;
    private final Glyphs glyphs;

    /**
     * @param u with {@code v}, the top left of its rectangle on the page, from 0 to 1
     * @param left with {@code top}, from the pen on the baseline to that corner, with y down
     */
    @Internal
    public record Row(int page, float u, float v, int width, int height, int left, int top, float advance) {}

    /** The margin within each glyph's rectangle, which is no part of the letter. */
    @Internal
    public record Padding(int top, int right, int bottom, int left) {}

    public GlyphTable(Font font) {
        this.font = font;
        glyphs = font.glyphs();
    }

    /** Whether the font needs shaping, and so cannot simply be drawn with one glyph for each character. */
    public boolean isShaped() {
        return font.runs() != null;
    }

    public Padding padding() {
        return new Padding(
                font.padding(PADDING_TOP),
                font.padding(PADDING_RIGHT),
                font.padding(PADDING_BOTTOM),
                font.padding(PADDING_LEFT));
    }

    /** A character's glyph, or the placeholder. */
    public Row glyph(int codePoint) {
        return row(glyphs.find(codePoint));
    }

    public Row placeholder() {
        return row(PLACEHOLDER);
    }

    /** What to add to the advance of the first character when the second follows it. */
    public float kerning(int first, int second) {
        return glyphs.kerning(glyphs.kerningRow(glyphs.find(first)), glyphs.kerningColumn(glyphs.find(second)));
    }

    private Row row(int glyph) {
        if (!glyphs.isVisible(glyph)) {
            return new Row(0, 0, 0, 0, 0, 0, 0, glyphs.advance(glyph));
        }
        return new Row(
                glyphs.page(glyph),
                glyphs.u(glyph, 0),
                glyphs.v(glyph, 0),
                glyphs.width(glyph),
                glyphs.height(glyph),
                glyphs.left(glyph),
                glyphs.top(glyph),
                glyphs.advance(glyph));
    }
}
