package dev.kiln.examples.libgdx;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.Texture.TextureFilter;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import dev.kiln.pack.Key;
import dev.kiln.pack.Pack;
import dev.kiln.pack.font.Font;
import dev.kiln.pack.font.TextLayout;
import dev.kiln.pack.texture.Filter;
import dev.kiln.pack.texture.SpriteFrame;
import java.util.HashMap;
import java.util.Map;

/** A SpriteBatch that also draws a pack's frames and text, with y up. It blends premultiplied colours. */
final class PackBatch extends SpriteBatch {
    private final Pack pack;
    private final ShaderProgram distanceField;
    private final Map<String, Texture> pages = new HashMap<>();
    private final float[] vertices = new float[20];

    PackBatch(Pack pack) {
        this.pack = pack;
        distanceField = new ShaderProgram(
                getShader().getVertexShaderSource(),
                Gdx.files.classpath("text.glsl").readString());
        if (!distanceField.isCompiled()) {
            throw new IllegalStateException("text.glsl: " + distanceField.getLog());
        }
        setBlendFunction(GL20.GL_ONE, GL20.GL_ONE_MINUS_SRC_ALPHA);
    }

    /** Draws a frame with its source's bottom left corner at (x, y). The frame's u and v undo trimming and rotation. */
    void draw(SpriteFrame frame, float x, float y) {
        for (int corner = 0, at = 0; corner < 4; corner++) {
            float sourceX = corner < 2 ? frame.left() : frame.right();
            float sourceY = corner == 1 || corner == 2 ? frame.top() : frame.bottom();
            vertices[at++] = x + sourceX;
            vertices[at++] = y + frame.height() - sourceY;
            vertices[at++] = getPackedColor();
            vertices[at++] = frame.u(sourceX, sourceY);
            vertices[at++] = frame.v(sourceX, sourceY);
        }
        draw(texture(frame.page()), vertices, 0, vertices.length);
    }

    /** Draws text in a distance-field font, with its top left corner at (x, y), as a BitmapFont would. */
    void draw(TextLayout text, float x, float y) {
        Font font = text.font();
        var fontPages = font.pages();
        setShader(distanceField);
        distanceField.setUniformf("u_range", font.distanceRange() * text.size() / font.texelsPerEm());
        for (int quad = 0; quad < text.quadCount(); quad++) {
            Texture page = texture(fontPages.get(text.page(quad)));
            float width = text.right(quad) - text.left(quad);
            float height = text.bottom(quad) - text.top(quad);
            draw(
                    page,
                    x + text.left(quad),
                    y - text.bottom(quad),
                    width,
                    height,
                    text.u0(quad),
                    text.v1(quad),
                    text.u1(quad),
                    text.v0(quad));
        }
        setShader(null);
    }

    @Override
    public void dispose() {
        pages.values().forEach(Texture::dispose);
        distanceField.dispose();
        super.dispose();
    }

    private Texture texture(Key<dev.kiln.pack.texture.Texture> key) {
        Texture texture = pages.get(key.name());
        if (texture == null) {
            PageData data = new PageData(pack.get(key));
            TextureFilter filter =
                    data.page().filter() == Filter.NEAREST ? TextureFilter.Nearest : TextureFilter.Linear;
            texture = new Texture(data);
            texture.setFilter(filter, filter);
            pages.put(key.name(), texture);
        }
        return texture;
    }
}
