package dev.kiln.gdx;

import com.badlogic.gdx.graphics.g2d.BitmapFont;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.utils.Array;
import dev.kiln.pack.PackException;
import dev.kiln.pack.font.Font;
import java.util.ArrayList;
import java.util.List;

/**
 * Keeps a {@code BitmapFont} showing the latest version of a baked font. A label holds the pages and coordinates of its
 * text, so when an edit moves the glyphs, the new pages are added behind the old, which stay as they are.
 */
final class PagedFont implements Loaded {
    final BitmapFont font;

    private final LivePack pack;
    private final Uploads uploads;
    private final BakedFontData data;
    private final Array<TextureRegion> regions = new Array<>();
    private final List<PageTexture> latestPages = new ArrayList<>();
    private Font baked;

    PagedFont(LivePack pack, Uploads uploads, String name) {
        this.pack = pack;
        this.uploads = uploads;
        baked = pack.get(Font.KIND.key(name));
        data = new BakedFontData(name, baked);
        show(baked);
        font = new BitmapFont(data, regions, true);
        font.setOwnsTexture(true);
    }

    @Override
    public void refresh() {
        Font now = pack.get(Font.KIND.key(data.name));
        if (now == baked) {
            latestPages.forEach(PageTexture::refresh);
        } else {
            show(now);
            baked = now;
        }
    }

    private void show(Font version) {
        if (version.mode() != Font.Mode.BITMAP) {
            throw new PackException(
                    data.name,
                    "it is a distance field, which a BitmapFont cannot draw; set font.mode = \"bitmap\" and font.size"
                            + " for it or for one of its font.variants, or draw it with GdxAssets.font");
        }
        int firstPage = regions.size;
        latestPages.clear();
        version.pages().forEach(page -> latestPages.add(new PageTexture(pack, uploads, page.name())));
        latestPages.forEach(page -> regions.add(new TextureRegion(page.texture)));
        data.fill(version, regions, firstPage);
    }

    @Override
    public boolean isDisposed() {
        return latestPages.stream().anyMatch(PageTexture::isDisposed);
    }

    @Override
    public void dispose() {
        font.dispose();
    }
}
