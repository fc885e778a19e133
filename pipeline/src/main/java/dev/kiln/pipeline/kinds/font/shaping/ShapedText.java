package dev.kiln.pipeline.kinds.font.shaping;

import dev.kiln.pipeline.kinds.font.face.Glyph;
import java.util.List;

/**
 * Shaped text, in texels with y down.
 *
 * @param parts in the order of the text
 * @param left with {@code right}, the outermost glyphs that take room, which kern with their neighbours
 */
public record ShapedText(List<Part> parts, Glyph left, Glyph right) {
    /**
     * A glyph in its cell, which is a cluster or a ligature of several.
     *
     * @param cell the index of the cell's first char
     * @param startsWord whether a line may end before the cell although no space is there
     * @param advance the cell's in its first part, and 0 in the others
     * @param x from the left of the cell
     */
    public record Part(Glyph glyph, int cell, boolean startsWord, float advance, float x, float y) {}

    /** A glyph by itself. */
    public static ShapedText of(Glyph glyph, float advance) {
        return new ShapedText(List.of(new Part(glyph, 0, false, advance, 0, 0)), glyph, glyph);
    }
}
