package dev.kiln.pipeline.kinds.font;

import static dev.kiln.pack.internal.layout.FontLayout.*;

import dev.kiln.pipeline.kinds.font.face.Faces;
import dev.kiln.pipeline.kinds.font.raster.GlyphImage;
import dev.kiln.pipeline.kinds.font.raster.LineMetrics;
import dev.kiln.pipeline.kinds.font.raster.Rasterizer;
import dev.kiln.pipeline.kinds.font.shaping.Kerning;
import dev.kiln.pipeline.kinds.font.shaping.RunLanguages;
import dev.kiln.pipeline.kinds.font.shaping.RunTable.Run;
import dev.kiln.pipeline.kinds.font.shaping.ShapedText.Part;
import dev.kiln.pipeline.kinds.packing.Packing.Place;
import dev.kiln.pipeline.kinds.payload.PayloadWriter;
import dev.kiln.pipeline.kinds.payload.PayloadWriter.Row;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;

/** Writes a font's entry. */
record FontPayload(GlyphRows glyphs, GlyphPages pages, Kerning kerning, List<Run> runs, RunLanguages languages) {
    ByteBuffer write(Faces faces, Rasterizer rasterizer) {
        LineMetrics metrics = rasterizer.lineMetrics(faces.list().get(0));
        float[] amounts = kerning.table();
        ByteBuffer table = ByteBuffer.allocate(amounts.length * KERNING_SIZE).order(ByteOrder.LITTLE_ENDIAN);
        for (int pair = 0; pair < amounts.length; pair++) {
            table.putFloat(pair * KERNING_SIZE + KERNING_AMOUNT, Math.max(-LONGEST, Math.min(LONGEST, amounts[pair])));
        }
        PayloadWriter payload =
                new PayloadWriter(SIZE, table.capacity() + (long) glyphs.rows().size() * GLYPH_SIZE);
        payload.root()
                .choice(MODE, rasterizer.mode())
                .f32(TEXELS_PER_EM, rasterizer.texelsPerEm())
                .f32(DISTANCE_RANGE, rasterizer.distanceRange())
                .f32(ASCENT, metrics.ascent())
                .f32(DESCENT, metrics.descent())
                .f32(LINE_HEIGHT, metrics.lineHeight())
                .string(TYPEFACE, faces.typeface())
                .table(PAGES, PAGE_SIZE, pages.list(), FontPayload::writePage)
                .table(GLYPHS, GLYPH_SIZE, glyphs.rows(), this::writeGlyph)
                .i32(CHARACTERS, glyphs.characterCount())
                .table(KERNING, KERNING_SIZE, table)
                .i32(KERNING_COLUMNS, kerning.columns())
                .table(LANGUAGES, LANGUAGE_SIZE, languages.tags(), (row, tag) -> row.string(LANGUAGE_TAG, tag))
                .table(WORDS, WORD_SIZE, languages.words(), (row, word) -> row.i32(WORD_HASH, word.hash())
                        .u8(WORD_LANGUAGE, word.language()));
        writeRuns(payload.root());
        return payload.finish();
    }

    private static void writePage(Row row, GlyphPages.Page page) {
        row.string(PAGE_NAME, page.name())
                .u16(PAGE_WIDTH, page.size().width())
                .u16(PAGE_HEIGHT, page.size().height());
    }

    private void writeGlyph(Row row, GlyphRows.Row glyph) {
        GlyphImage drawing = glyph.image();
        Place place = pages.place(drawing);
        row.i32(GLYPH_CODE_POINT, glyph.codePoint())
                .f32(GLYPH_ADVANCE, drawing.advance())
                .i16(GLYPH_LEFT, drawing.left())
                .i16(GLYPH_TOP, drawing.top())
                .u16(GLYPH_X, place.x())
                .u16(GLYPH_Y, place.y())
                .u16(GLYPH_WIDTH, drawing.width())
                .u16(GLYPH_HEIGHT, drawing.height())
                .u16(GLYPH_PAGE, place.page());
        if (glyph.glyph() != null) {
            row.u16(GLYPH_KERNING_ROW, kerning.row(glyph.glyph()))
                    .u16(GLYPH_KERNING_COLUMN, kerning.column(glyph.glyph()));
        }
    }

    private void writeRuns(Row root) {
        StringBuilder text = new StringBuilder();
        List<Part> parts = new ArrayList<>();
        root.table(RUNS, RUN_SIZE, runs, (row, run) -> {
            text.append(run.text());
            parts.addAll(run.shape().parts());
            row.i32(RUN_TEXT_END, text.length())
                    .i32(RUN_PARTS_END, parts.size())
                    .u16(RUN_KERNING_ROW, kerning.row(run.shape().right()))
                    .u16(RUN_KERNING_COLUMN, kerning.column(run.shape().left()))
                    .u8(RUN_CONTEXTS, run.contexts())
                    .u8(RUN_LANGUAGE, languages.number(run.language()));
        });
        ByteBuffer chars = ByteBuffer.allocate(text.length() * Character.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        chars.asCharBuffer().put(text.toString());
        root.table(RUN_TEXT, Character.BYTES, chars)
                .table(PARTS, PART_SIZE, parts, (row, part) -> row.i32(PART_GLYPH, glyphs.number(part.glyph()))
                        .u16(PART_CELL, part.cell())
                        .flag(PART_STARTS_WORD, part.startsWord())
                        .f32(PART_ADVANCE, part.advance())
                        .f32(PART_X, part.x())
                        .f32(PART_Y, part.y()));
    }
}
