package dev.kiln.pipeline.kinds.font;

import dev.kiln.pack.font.Font;
import dev.kiln.pack.texture.Filter;
import dev.kiln.pack.texture.Texture;
import dev.kiln.pipeline.baker.BakeContext;
import dev.kiln.pipeline.kinds.font.face.Face;
import dev.kiln.pipeline.kinds.font.face.Faces;
import dev.kiln.pipeline.kinds.font.face.Glyph;
import dev.kiln.pipeline.kinds.font.raster.GlyphImage;
import dev.kiln.pipeline.kinds.font.raster.Rasterizer;
import dev.kiln.pipeline.kinds.image.RgbaImage;
import dev.kiln.pipeline.kinds.image.Size;
import dev.kiln.pipeline.kinds.packing.Packer;
import dev.kiln.pipeline.kinds.packing.Packing;
import dev.kiln.pipeline.kinds.packing.Packing.Place;
import dev.kiln.pipeline.kinds.texture.TextureOptions;
import dev.kiln.pipeline.kinds.texture.TextureOptions.Alpha;
import dev.kiln.pipeline.kinds.texture.TextureWriter;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/** Packs a font's glyph images into pages, and paints those as textures. */
final class GlyphPages {
    /** The empty texels on each side of a drawing, which keep its neighbours out of a filtered sample. */
    static final int GUTTER = 1;

    private static final Place NOWHERE = new Place(0, 0, 0, false);

    /** The texture entry of one page. */
    record Page(String name, Size size) {}

    /**
     * Everything that a page's pixels depend on. Most edits of a string table add no glyph, so no page is drawn again.
     */
    private record Recipe(Object faces, List<Object> rasterizer, List<List<Integer>> glyphs, Size size) {}

    private final List<GlyphRows.Row> rows;
    private final List<GlyphImage> images;
    private final List<Page> pages = new ArrayList<>();
    private final Map<GlyphImage, Place> places = new IdentityHashMap<>();

    GlyphPages(String fontName, List<GlyphRows.Row> rows, int side) {
        this.rows = rows;
        images = rows.stream()
                .map(GlyphRows.Row::image)
                .filter(GlyphImage::isVisible)
                .distinct()
                .toList();
        Packing packing = new Packer(side, false, false)
                .pack(images.stream()
                        .map(drawing -> new Size(drawing.width() + 2 * GUTTER, drawing.height() + 2 * GUTTER))
                        .toList());
        packing.pages().forEach(size -> pages.add(new Page(fontName + "@page" + pages.size(), size)));
        for (int i = 0; i < images.size(); i++) {
            Place place = packing.places().get(i);
            places.put(images.get(i), new Place(place.page(), place.x() + GUTTER, place.y() + GUTTER, false));
        }
    }

    List<Page> list() {
        return pages;
    }

    Place place(GlyphImage drawing) {
        return places.getOrDefault(drawing, NOWHERE);
    }

    /** The pages take no {@code texture.*} setting, since mipmaps and block compression would both spoil glyphs. */
    void emit(Faces faces, Rasterizer rasterizer, BakeContext context) {
        TextureOptions options = TextureOptions.plain(
                rasterizer.mode() == Font.Mode.MSDF ? Alpha.DATA : Alpha.PREMULTIPLIED,
                rasterizer.isSmooth() ? Filter.LINEAR : Filter.NEAREST);
        TextureWriter writer = new TextureWriter(options, context);
        Object fingerprint = faces.fingerprint();
        List<Object> style =
                List.of(rasterizer.mode(), rasterizer.texelsPerEm(), rasterizer.distanceRange(), rasterizer.isSmooth());
        for (int each = 0; each < pages.size(); each++) {
            int page = each;
            Recipe recipe = new Recipe(
                    fingerprint,
                    style,
                    contents(page, faces.list()),
                    pages.get(page).size());
            context.emitSupport(pages.get(page).name(), Texture.KIND, recipe, () -> writer.write(paint(page, context)));
        }
    }

    /** The face, the index and the place of each glyph on a page. */
    private List<List<Integer>> contents(int page, List<Face> faces) {
        List<List<Integer>> contents = new ArrayList<>();
        for (GlyphRows.Row row : rows) {
            Glyph glyph = row.glyph();
            Place place = place(row.image());
            if (row.image().isVisible() && place.page() == page) {
                contents.add(
                        glyph == null
                                ? List.of(place.x(), place.y())
                                : List.of(place.x(), place.y(), faces.indexOf(glyph.face()), glyph.index()));
            }
        }
        return contents;
    }

    private RgbaImage paint(int page, BakeContext context) {
        List<GlyphImage> onPage =
                images.stream().filter(drawing -> place(drawing).page() == page).toList();
        RgbaImage image = new RgbaImage(pages.get(page).size());
        context.parallel(onPage.size(), i -> {
            Place place = place(onPage.get(i));
            image.paste(onPage.get(i).picture().get(), place.x(), place.y());
            return place;
        });
        return image;
    }
}
