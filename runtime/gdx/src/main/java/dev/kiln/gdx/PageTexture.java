package dev.kiln.gdx;

import com.badlogic.gdx.graphics.Texture;

/** Keeps a texture showing the latest version of one entry. It is no subclass, since a {@code Skin} goes by the class. */
final class PageTexture implements Loaded {
    final Texture texture;

    private final LivePack pack;
    private final Uploads uploads;
    private Page page;

    PageTexture(LivePack pack, Uploads uploads, String name) {
        this.pack = pack;
        this.uploads = uploads;
        page = pack.page(name);
        texture = uploads.of(page).createTexture();
    }

    @Override
    public void refresh() {
        Page now = pack.page(page.name());
        if (now != page) {
            uploads.of(now).replace(texture);
            page = now;
        }
    }

    @Override
    public boolean isDisposed() {
        return texture.getTextureObjectHandle() == 0;
    }

    @Override
    public void dispose() {
        texture.dispose();
    }
}
