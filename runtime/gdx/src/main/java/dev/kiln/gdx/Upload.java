package dev.kiln.gdx;

import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.TextureData;
import com.badlogic.gdx.utils.GdxRuntimeException;

/**
 * The content of a texture. It keeps no texels: libGDX runs it again, from the pack, when a context was lost.
 *
 * @param send fills the bound texture
 */
record Upload(String name, int width, int height, Sampling sampling, Runnable send) implements TextureData {
    Texture createTexture() {
        Texture texture = new Texture(this);
        sampling.applyTo(texture);
        return texture;
    }

    /** Takes the place of a texture's content. A filter or wrap that the game has set stays, unless the baked one changes. */
    void replace(Texture texture) {
        if (texture.getTextureObjectHandle() != 0) {
            boolean isAlike = texture.getTextureData() instanceof Upload last && last.sampling.equals(sampling);
            texture.load(this);
            if (!isAlike) {
                sampling.applyTo(texture);
            }
        }
    }

    @Override
    public TextureDataType getType() {
        return TextureDataType.Custom;
    }

    @Override
    public void consumeCustomData(int target) {
        send.run();
    }

    @Override
    public int getWidth() {
        return width;
    }

    @Override
    public int getHeight() {
        return height;
    }

    @Override
    public Pixmap.Format getFormat() {
        return Pixmap.Format.RGBA8888;
    }

    @Override
    public boolean useMipMaps() {
        return sampling.maxLevel() > 0;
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
        throw new GdxRuntimeException(name + " has no Pixmap; read its texels with GdxAssets.get");
    }

    @Override
    public boolean disposePixmap() {
        return false;
    }
}
