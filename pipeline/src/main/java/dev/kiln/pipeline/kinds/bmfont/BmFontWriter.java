package dev.kiln.pipeline.kinds.bmfont;

import static dev.kiln.pack.internal.layout.FontLayout.*;

import dev.kiln.pack.font.Font;
import dev.kiln.pack.texture.Texture;
import dev.kiln.pipeline.baker.BakeContext;
import dev.kiln.pipeline.kinds.bmfont.BmFont.Drawing;
import dev.kiln.pipeline.kinds.bmfont.BmFont.Glyph;
import dev.kiln.pipeline.kinds.image.RgbaImage;
import dev.kiln.pipeline.kinds.image.Size;
import dev.kiln.pipeline.kinds.packing.Packer;
import dev.kiln.pipeline.kinds.packing.Packing;
import dev.kiln.pipeline.kinds.packing.Packing.Place;
import dev.kiln.pipeline.kinds.payload.PayloadWriter;
import dev.kiln.pipeline.kinds.payload.PayloadWriter.Row;
import dev.kiln.pipeline.kinds.texture.TextureOptions;
import dev.kiln.pipeline.kinds.texture.TextureWriter;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Packs an imported font's glyphs again, each in an empty border as the format asks, and writes its entries. */
final class BmFontWriter {
    private static final int GUTTER = 1;
    private static final int USUAL_SIDE = 2048;

    private final String name;
    private final BmFont font;
    private final Map<Drawing, RgbaImage> pictures;
    private final Map<Drawing, Place> places = new HashMap<>();
    private final List<Size> pages;

    BmFontWriter(String name, BmFont font, Map<Drawing, RgbaImage> pictures) {
        this.name = name;
        this.font = font;
        this.pictures = pictures;
        List<Size> cells = pictures.values().stream()
                .map(picture -> Size.checked(picture.width() + 2 * GUTTER, picture.height() + 2 * GUTTER))
                .toList();
        int side = cells.stream()
                .mapToInt(cell -> Math.max(cell.width(), cell.height()))
                .reduce(USUAL_SIDE, Math::max);
        Packing packing = new Packer(side, false, false).pack(cells);
        pages = packing.pages();
        for (Drawing drawing : pictures.keySet()) {
            places.put(drawing, packing.places().get(places.size()));
        }
    }

    void emit(TextureOptions options, BakeContext context) {
        TextureWriter writer = new TextureWriter(options, context);
        for (int page = 0; page < pages.size(); page++) {
            context.emitSupport(pageName(page), Texture.KIND, writer.write(paint(page)));
        }
        context.emit(name, Font.KIND, payload());
    }

    private RgbaImage paint(int page) {
        RgbaImage image = new RgbaImage(pages.get(page));
        pictures.forEach((drawing, picture) -> {
            Place place = places.get(drawing);
            if (place != null && place.page() == page) {
                image.paste(picture, place.x() + GUTTER, place.y() + GUTTER);
            }
        });
        return image;
    }

    private ByteBuffer payload() {
        KerningTable kerning = new KerningTable(font.kerning);
        PayloadWriter payload = new PayloadWriter(SIZE);
        payload.root()
                .choice(MODE, font.field.isPresent() ? Font.Mode.MSDF : Font.Mode.BITMAP)
                .f32(DISTANCE_RANGE, font.field.map(DistanceField::range).orElse(0f))
                .flag(UNSHAPED, true)
                .f32(TEXELS_PER_EM, font.size)
                .f32(ASCENT, font.base)
                .f32(DESCENT, Math.max(0, font.lineHeight - font.base))
                .f32(LINE_HEIGHT, font.lineHeight)
                .table(MEASURES, MEASURE_SIZE, font.measures, (row, length) -> row.f32(MEASURE_LENGTH, length))
                .string(TYPEFACE, font.face)
                .table(
                        PAGES,
                        PAGE_SIZE,
                        IntStream.range(0, pages.size()).boxed().toList(),
                        this::writePage)
                .table(GLYPHS, GLYPH_SIZE, font.glyphs.entrySet(), (row, glyph) -> writeGlyph(row, glyph.getValue())
                        .i32(GLYPH_CODE_POINT, glyph.getKey() == BmFont.MISSING ? NO_CODE_POINT : glyph.getKey())
                        .u16(GLYPH_KERNING_ROW, kerning.row(glyph.getKey()))
                        .u16(GLYPH_KERNING_COLUMN, kerning.column(glyph.getKey())))
                .i32(CHARACTERS, font.glyphs.size())
                .table(KERNING, KERNING_SIZE, kerning.amounts())
                .i32(KERNING_COLUMNS, kerning.columns());
        return payload.finish();
    }

    private void writePage(Row row, int page) {
        row.string(PAGE_NAME, pageName(page))
                .u16(PAGE_WIDTH, pages.get(page).width())
                .u16(PAGE_HEIGHT, pages.get(page).height());
    }

    private Row writeGlyph(Row row, Glyph glyph) {
        Place place = places.get(glyph.drawing());
        if (place != null) {
            row.i16(GLYPH_LEFT, glyph.left())
                    .i16(GLYPH_TOP, glyph.top())
                    .u16(GLYPH_X, place.x() + GUTTER)
                    .u16(GLYPH_Y, place.y() + GUTTER)
                    .u16(GLYPH_WIDTH, glyph.drawing().area().width())
                    .u16(GLYPH_HEIGHT, glyph.drawing().area().height())
                    .u16(GLYPH_PAGE, place.page());
        }
        return row.f32(GLYPH_ADVANCE, glyph.advance());
    }

    private String pageName(int page) {
        return name + "@page" + page;
    }
}
