package dev.kiln.pipeline.kinds.font;

import static dev.kiln.pack.internal.layout.FontLayout.LONGEST;
import static dev.kiln.pack.internal.layout.FontLayout.NO_CODE_POINT;

import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.kinds.font.face.Glyph;
import dev.kiln.pipeline.kinds.font.raster.GlyphImage;
import dev.kiln.pipeline.kinds.font.raster.GlyphImages;
import dev.kiln.pipeline.kinds.font.shaping.RunTable.Run;
import dev.kiln.pipeline.kinds.font.shaping.ShapedText.Part;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;

/** The glyphs of a font in payload order: the placeholder, the glyphs of characters, and those that only runs use. */
final class GlyphRows {
    /** @param glyph null for the placeholder */
    record Row(int codePoint, @Nullable Glyph glyph, GlyphImage image) {}

    private final List<Row> rows = new ArrayList<>();
    private final Map<Glyph, Integer> numbers = new HashMap<>();
    private final int pageSide;
    private final int characterCount;

    GlyphRows(
            GlyphImage placeholder,
            SortedMap<Integer, Glyph> characters,
            List<Run> runs,
            GlyphImages images,
            int pageSide) {
        this.pageSide = pageSide;
        characters.forEach((codePoint, glyph) -> check(images.of(glyph), Coverage.describe(codePoint)));
        check(placeholder, "the placeholder");
        rows.add(new Row(NO_CODE_POINT, null, placeholder));
        characters.forEach((codePoint, glyph) -> add(codePoint, glyph, images));
        characterCount = rows.size();
        for (Run run : runs) {
            for (Part part : run.shape().parts()) {
                String what = "a glyph of \"" + run.text() + "\"";
                checkReach(Math.max(Math.abs(part.advance()), Math.max(Math.abs(part.x()), Math.abs(part.y()))), what);
                if (!numbers.containsKey(part.glyph())) {
                    check(images.of(part.glyph()), what);
                    add(NO_CODE_POINT, part.glyph(), images);
                }
            }
        }
    }

    List<Row> rows() {
        return rows;
    }

    /** Returns the number of glyphs of characters, including the placeholder. */
    int characterCount() {
        return characterCount;
    }

    int number(Glyph glyph) {
        return Objects.requireNonNull(numbers.get(glyph));
    }

    private void add(int codePoint, Glyph glyph, GlyphImages images) {
        numbers.putIfAbsent(glyph, rows.size());
        rows.add(new Row(codePoint, glyph, images.of(glyph)));
    }

    private void check(GlyphImage drawing, String what) {
        long width = drawing.width() + 2L * GlyphPages.GUTTER;
        long height = drawing.height() + 2L * GlyphPages.GUTTER;
        if (Math.max(width, height) > pageSide) {
            throw new BakeException(
                    what + " takes " + width + " x " + height + " texels, and a page is " + pageSide + " x " + pageSide,
                    "lower font.size, or raise font.page-size");
        }
        float farthest = Math.max(Math.abs((float) drawing.left()), Math.abs((float) drawing.top()));
        checkReach(Math.max(farthest, Math.abs(drawing.advance())), what);
    }

    private static void checkReach(float texels, String what) {
        if (texels > LONGEST) {
            throw new BakeException(
                    what + " reaches more than " + LONGEST + " texels from its pen",
                    "lower font.size, or get the font again if it is damaged");
        }
    }
}
