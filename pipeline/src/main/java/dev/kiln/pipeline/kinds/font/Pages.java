package dev.kiln.pipeline.kinds.font;

import dev.kiln.pack.font.Font;
import dev.kiln.pack.texture.Filter;
import dev.kiln.pack.texture.Texture;
import dev.kiln.pipeline.baker.BakeContext;
import dev.kiln.pipeline.kinds.image.Image;
import dev.kiln.pipeline.kinds.image.Size;
import dev.kiln.pipeline.kinds.texture.Packer;
import dev.kiln.pipeline.kinds.texture.Packing;
import dev.kiln.pipeline.kinds.texture.Packing.Place;
import dev.kiln.pipeline.kinds.texture.TextureOptions;
import dev.kiln.pipeline.kinds.texture.TextureOptions.Alpha;
import dev.kiln.pipeline.kinds.texture.TextureWriter;
import java.util.ArrayList;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/** Packs a font's drawings, and paints them on textures. */
final class Pages {
    /** The empty texels on each side of a drawing, which keep its neighbours out of a filtered sample. */
    static final int GUTTER = 1;

    private static final Place NOWHERE = new Place(0, 0, 0, false);

    /** The texture entry of one page. */
    record Page(String name, Size size) {}

    private final List<GlyphImage> drawings;
    private final List<Page> pages = new ArrayList<>();
    private final Map<GlyphImage, Place> places = new IdentityHashMap<>();

    Pages(String fontName, Collection<GlyphImage> all, int side) {
        drawings = all.stream().filter(GlyphImage::isVisible).distinct().toList();
        Packing packing = new Packer(side, false, false)
                .pack(drawings.stream()
                        .map(drawing -> new Size(drawing.width() + 2 * GUTTER, drawing.height() + 2 * GUTTER))
                        .toList());
        packing.pages().forEach(size -> pages.add(new Page(fontName + "@page" + pages.size(), size)));
        for (int i = 0; i < drawings.size(); i++) {
            Place place = packing.places().get(i);
            places.put(drawings.get(i), new Place(place.page(), place.x() + GUTTER, place.y() + GUTTER, false));
        }
    }

    List<Page> list() {
        return pages;
    }

    Place place(GlyphImage drawing) {
        return places.getOrDefault(drawing, NOWHERE);
    }

    /** The pages take no {@code texture.*} setting, since mipmaps and block compression would both spoil glyphs. */
    void emit(Rasterizer painter, BakeContext context) {
        TextureOptions options = TextureOptions.plain(
                painter.mode() == Font.Mode.MSDF ? Alpha.DATA : Alpha.PREMULTIPLIED,
                painter.isSmooth() ? Filter.LINEAR : Filter.NEAREST);
        TextureWriter writer = new TextureWriter(options, context);
        for (int page = 0; page < pages.size(); page++) {
            context.emitSupport(pages.get(page).name(), Texture.KIND, writer.write(paint(page, context)));
        }
    }

    private Image paint(int page, BakeContext context) {
        List<GlyphImage> onPage = drawings.stream()
                .filter(drawing -> place(drawing).page() == page)
                .toList();
        Image image = new Image(pages.get(page).size());
        context.parallel(onPage.size(), i -> {
            Place place = place(onPage.get(i));
            image.paste(onPage.get(i).picture().get(), place.x(), place.y());
            return place;
        });
        return image;
    }
}
