package dev.kiln.pipeline.kinds.font;

import static dev.kiln.pack.internal.layout.FontLayout.*;

import dev.kiln.pipeline.kinds.payload.PayloadWriter;
import dev.kiln.pipeline.kinds.texture.Packing.Place;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Map;
import java.util.SortedMap;

/** Writes a font's entry. */
final class FontPayload {
    private FontPayload() {}

    /** @param drawings by code point, with the placeholder */
    static ByteBuffer of(
            Faces faces, Rasterizer painter, SortedMap<Integer, GlyphImage> drawings, Kerning kerning, Pages pages) {
        LineMetrics metrics = painter.lineMetrics(faces.list().get(0));
        float[] amounts = kerning.table();
        ByteBuffer table = ByteBuffer.allocate(amounts.length * KERNING_SIZE).order(ByteOrder.LITTLE_ENDIAN);
        for (int pair = 0; pair < amounts.length; pair++) {
            table.putFloat(pair * KERNING_SIZE + KERNING_AMOUNT, Math.max(-LONGEST, Math.min(LONGEST, amounts[pair])));
        }
        PayloadWriter payload = new PayloadWriter(SIZE, table.capacity() + (long) drawings.size() * GLYPH_SIZE);
        payload.root()
                .choice(MODE, painter.mode())
                .f32(TEXELS_PER_EM, painter.texelsPerEm())
                .f32(DISTANCE_RANGE, painter.distanceRange())
                .f32(ASCENT, metrics.ascent())
                .f32(DESCENT, metrics.descent())
                .f32(LINE_HEIGHT, metrics.lineHeight())
                .string(TYPEFACE, faces.typeface())
                .table(PAGES, PAGE_SIZE, pages.list(), FontPayload::writePage)
                .table(GLYPHS, GLYPH_SIZE, drawings.entrySet(), (row, glyph) -> writeGlyph(row, glyph, kerning, pages))
                .table(KERNING, KERNING_SIZE, table)
                .i32(KERNING_COLUMNS, kerning.columns());
        return payload.finish();
    }

    private static void writePage(PayloadWriter.Row row, Pages.Page page) {
        row.string(PAGE_NAME, page.name())
                .u16(PAGE_WIDTH, page.size().width())
                .u16(PAGE_HEIGHT, page.size().height());
    }

    private static void writeGlyph(
            PayloadWriter.Row row, Map.Entry<Integer, GlyphImage> glyph, Kerning kerning, Pages pages) {
        GlyphImage drawing = glyph.getValue();
        Place place = pages.place(drawing);
        row.i32(GLYPH_CODE_POINT, glyph.getKey())
                .f32(GLYPH_ADVANCE, drawing.advance())
                .i16(GLYPH_LEFT, drawing.left())
                .i16(GLYPH_TOP, drawing.top())
                .u16(GLYPH_X, place.x())
                .u16(GLYPH_Y, place.y())
                .u16(GLYPH_WIDTH, drawing.width())
                .u16(GLYPH_HEIGHT, drawing.height())
                .u16(GLYPH_PAGE, place.page())
                .u16(GLYPH_KERNING_ROW, kerning.row(glyph.getKey()))
                .u16(GLYPH_KERNING_COLUMN, kerning.column(glyph.getKey()));
    }
}
