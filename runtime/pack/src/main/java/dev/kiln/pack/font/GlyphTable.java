package dev.kiln.pack.font;

import static dev.kiln.pack.internal.layout.FontLayout.PLACEHOLDER;

import dev.kiln.pack.Internal;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;

/** A font's glyphs by character, with no shaping, for a library that sets text itself. Lengths are in texels. */
@Internal
public final class GlyphTable {
    private static final int PADDING_COUNT = 4;
    private static final int METRICS_COUNT = 7;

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
    public record Padding(float top, float right, float bottom, float left) {}

    /** What a {@code .fnt} file sets in place of the measures that libGDX would work out, in libGDX's terms. */
    @Internal
    public record Metrics(
            float ascent, float descent, float down, float capHeight, float lineHeight, float space, float xHeight) {}

    public GlyphTable(Font font) {
        this.font = font;
        glyphs = font.glyphs();
    }

    /** Whether the font was baked with shaping, as all are but imported ones and those of version 1. */
    public boolean isShaped() {
        return font.runs() != null;
    }

    public Padding padding() {
        List<Float> all = font.measures();
        return all.size() < PADDING_COUNT
                ? new Padding(0, 0, 0, 0)
                : new Padding(all.get(0), all.get(1), all.get(2), all.get(3));
    }

    public Optional<Metrics> metrics() {
        List<Float> all = font.measures();
        if (all.size() < PADDING_COUNT + METRICS_COUNT) {
            return Optional.empty();
        }
        Iterator<Float> rest = all.listIterator(PADDING_COUNT);
        return Optional.of(
                new Metrics(rest.next(), rest.next(), rest.next(), rest.next(), rest.next(), rest.next(), rest.next()));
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
