package dev.kiln.examples.libgdx;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.TextureData;
import dev.kiln.pack.texture.Texture;
import dev.kiln.pack.texture.TextureFormat;

/** Sends a page from the mapped pack to the driver, with no Pixmap between. The pack must stay open for it. */
record PageData(Texture page) implements TextureData {
    @Override
    public TextureDataType getType() {
        return TextureDataType.Custom;
    }

    @Override
    public void consumeCustomData(int target) {
        Gdx.gl.glTexImage2D(
                target,
                0,
                GL20.GL_RGBA,
                page.width(),
                page.height(),
                0,
                GL20.GL_RGBA,
                GL20.GL_UNSIGNED_BYTE,
                page.level(TextureFormat.RGBA8, 0));
    }

    @Override
    public int getWidth() {
        return page.width();
    }

    @Override
    public int getHeight() {
        return page.height();
    }

    @Override
    public Pixmap.Format getFormat() {
        return Pixmap.Format.RGBA8888;
    }

    @Override
    public boolean useMipMaps() {
        return false;
    }

    @Override
    public boolean isManaged() {
        return true;
    }

    @Override
    public boolean isPrepared() {
        return true;
    }

    @Override
    public void prepare() {}

    @Override
    public Pixmap consumePixmap() {
        throw new UnsupportedOperationException("a page has no Pixmap");
    }

    @Override
    public boolean disposePixmap() {
        return false;
    }
}
