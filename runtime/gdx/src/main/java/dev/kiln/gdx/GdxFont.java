package dev.kiln.gdx;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.graphics.g2d.TextureAtlas.AtlasRegion;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import dev.kiln.pack.Key;
import dev.kiln.pack.font.Font;
import dev.kiln.pack.font.RichText;
import dev.kiln.pack.font.TextLayout;
import dev.kiln.pack.texture.Picture;
import dev.kiln.pack.texture.Sprite;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Draws shaped text, in any script and at any size, through a batch. The text takes the batch's colour, and hangs down
 * from its top left corner in a world whose y runs up.
 *
 * <pre>{@code
 * font.draw(batch, "To the stars", 40, 180, 64);
 * }</pre>
 *
 * A distance-field font is drawn with a shader of its own, so each call flushes the batch. For another font within a
 * {@link RichText}, give that a {@code GdxFont}.
 */
public final class GdxFont implements Supplier<Font> {
    private static final int UNMARKED = 0;

    private final GdxAssets assets;
    private final TextLayout own = new TextLayout();
    private final Color tint = new Color();
    private final Color marked = new Color();
    private final Key<Font> key;
    private Font font;
    private List<Texture> pages;

    GdxFont(GdxAssets assets, Key<Font> key) {
        this.assets = assets;
        this.key = key;
        font = assets.get(key);
        pages = pagesOf(font);
    }

    private List<Texture> pagesOf(Font view) {
        List<Texture> textures = new ArrayList<>();
        view.pages().forEach(page -> textures.add(assets.texture(page)));
        return textures;
    }

    void refresh() {
        Font now = assets.get(key);
        pages = pagesOf(now);
        font = now;
    }

    /** The font as it now is, for {@link TextLayout#set}. */
    @Override
    public Font get() {
        return font;
    }

    /**
     * Lays out text and draws it.
     *
     * @param size the em, in the batch's units
     * @return the layout, for its measures, until the next call
     */
    public TextLayout draw(Batch batch, CharSequence text, float x, float y, float size) {
        draw(batch, own.set(font, text, size), x, y);
        return own;
    }

    /** Draws a layout that the game keeps, with its wrapping and alignment. It is set again if the font was reloaded. */
    public void draw(Batch batch, TextLayout layout, float x, float y) {
        if (!batch.isDrawing()) {
            throw new IllegalStateException("text is drawn between the batch's begin and end");
        }
        layout.update(font);
        ShaderProgram plain = batch.getShader();
        tint.set(batch.getColor());
        Texture field = null;
        try {
            for (int quad = 0; quad < layout.quadCount(); quad++) {
                Supplier<? extends Picture> sprite = layout.sprite(quad);
                if (sprite == null) {
                    GdxFont shown = fontOf(layout.variant(quad));
                    Texture page = shown.pages.get(layout.page(quad));
                    Texture wanted = shown.font.mode() == Font.Mode.MSDF ? page : null;
                    field = shade(batch, field, wanted, shown.font, plain);
                    drawGlyph(batch, layout, quad, page, x, y);
                } else {
                    field = shade(batch, field, null, font, plain);
                    drawPicture(batch, layout, quad, sprite.get(), x, y);
                }
            }
        } finally {
            shade(batch, field, null, font, plain);
            batch.setColor(tint);
        }
    }

    private GdxFont fontOf(@Nullable Supplier<Font> variant) {
        if (variant == null) {
            return this;
        }
        if (variant instanceof GdxFont other) {
            return other;
        }
        throw new IllegalArgumentException("a font's pages are needed to draw it; give RichText.font a GdxFont");
    }

    /** Goes from the shader for one page of a distance field to that for another, where null is the game's own. */
    private @Nullable Texture shade(
            Batch batch, @Nullable Texture from, @Nullable Texture to, Font view, ShaderProgram plain) {
        if (to == from) {
            return to;
        }
        if (to == null) {
            batch.setShader(plain);
        } else {
            ShaderProgram shader = assets.fieldShader();
            batch.flush();
            batch.setShader(shader);
            float range = view.distanceRange();
            shader.setUniformf(FieldShader.RANGE, range / to.getWidth(), range / to.getHeight());
        }
        return to;
    }

    private void drawGlyph(Batch batch, TextLayout layout, int quad, Texture page, float x, float y) {
        int color = layout.color(quad, UNMARKED);
        batch.setColor(color == UNMARKED ? tint : faded(marked.set(color)));
        batch.draw(
                page,
                x + layout.left(quad),
                y - layout.bottom(quad),
                layout.right(quad) - layout.left(quad),
                layout.bottom(quad) - layout.top(quad),
                layout.u0(quad),
                layout.v1(quad),
                layout.u1(quad),
                layout.v0(quad));
    }

    private void drawPicture(Batch batch, TextLayout layout, int quad, Picture picture, float x, float y) {
        float left = x + layout.left(quad);
        float bottom = y - layout.bottom(quad);
        float scale = (layout.right(quad) - layout.left(quad)) / picture.width();
        batch.setColor(faded(marked.set(Color.WHITE)));
        if (picture instanceof Sprite sprite) {
            AtlasRegion region = assets.region(Sprite.KIND.key(sprite.name()));
            batch.draw(
                    region,
                    left + region.offsetX * scale,
                    bottom + region.offsetY * scale,
                    region.packedWidth * scale,
                    region.packedHeight * scale);
        } else if (picture instanceof dev.kiln.pack.texture.Texture texture) {
            Texture whole = assets.texture(dev.kiln.pack.texture.Texture.KIND.key(texture.name()));
            batch.draw(whole, left, bottom, picture.width() * scale, picture.height() * scale);
        }
    }

    /** A colour of rich text takes only the alpha of the batch's. */
    private Color faded(Color color) {
        color.a *= tint.a;
        return assets.alpha() == Alpha.PREMULTIPLIED ? color.premultiplyAlpha() : color;
    }
}
