package dev.kiln.core.canvas;

import dev.kiln.core.asset.Asset;
import dev.kiln.core.gpu.Image;
import dev.kiln.core.internal.batch.Pen;
import dev.kiln.core.internal.batch.Recording;
import dev.kiln.core.internal.prepared.PreparedPages;
import dev.kiln.core.internal.quad.Figures;
import dev.kiln.core.internal.quad.Quads;
import dev.kiln.pack.font.Font;
import dev.kiln.pack.font.TextLayout;
import dev.kiln.pack.texture.Picture;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The quads of a layout that are revealed. It measures ranges of them, and draws them from the pen's origin. */
final class ShownGlyphs {
    /**
     * The texels of distance that a field may have left at the edge of a quad. The outermost texel has half of one, and
     * the edge lies midway between it and the empty gutter.
     */
    private static final float FIELD_AT_EDGE = 0.25f;

    private final Bounds bounds = new Bounds();
    private @Nullable Asset<Font> font;
    private TextLayout layout;
    private int count;

    // What is being drawn: the colour, and whether rich text's own colours replace all of it but its alpha.
    private int tint;
    private boolean takesColors;

    ShownGlyphs(TextLayout layout) {
        this.layout = layout;
    }

    /** Shows the clusters that start in a layout's first {@code chars}. */
    void set(Asset<Font> ownFont, TextLayout shown, int chars) {
        font = ownFont;
        layout = shown;
        count = 0;
        while (count < layout.quadCount() && layout.textIndex(count) < chars) {
            count++;
        }
    }

    int count() {
        return count;
    }

    /** Whether any quad is a sprite or a bitmap font's glyph. */
    boolean hasPictures() {
        for (int quad = 0; quad < count; quad++) {
            if (layout.sprite(quad) != null || fontOf(quad).get().mode() == Font.Mode.BITMAP) {
                return true;
            }
        }
        return false;
    }

    /** The alpha that rich text gives a quad, or else 1. */
    float alpha(int quad) {
        return Colors.alpha(layout.color(quad, Colors.WHITE));
    }

    /** Returns the end of the quads from this one on that have its {@link #alpha}. */
    int endOfAlpha(int first) {
        int alpha = layout.color(first, Colors.WHITE) & 0xFF;
        int end = first + 1;
        while (end < count && (layout.color(end, Colors.WHITE) & 0xFF) == alpha) {
            end++;
        }
        return end;
    }

    /** Returns the rectangle around some quads. It is one object that is used again. */
    Bounds around(int first, int end) {
        bounds.clear();
        for (int quad = first; quad < end; quad++) {
            bounds.include(layout.left(quad), layout.top(quad), layout.right(quad), layout.bottom(quad));
        }
        return bounds;
    }

    /**
     * Whether the ink of some glyphs may overlap, as it does where letters join. Each glyph is compared with the
     * rectangle around its row so far, so a wrong answer is always a yes.
     */
    boolean mayOverlap(int first, int end) {
        Bounds row = bounds.clear();
        float rowsAbove = Float.NEGATIVE_INFINITY;
        for (int quad = first; quad < end; quad++) {
            if (layout.sprite(quad) != null) {
                continue;
            }
            Font view = fontOf(quad).get();
            float margin = view.distanceRange() / 2 * layout.size() / view.texelsPerEm();
            float left = layout.left(quad) + margin;
            float top = layout.top(quad) + margin;
            float right = layout.right(quad) - margin;
            if (top >= row.bottom()) {
                rowsAbove = row.bottom();
                row.clear();
            } else if (top < rowsAbove || left < row.right() && right > row.left()) {
                return true;
            }
            row.include(left, top, right, layout.bottom(quad) - margin);
        }
        return false;
    }

    /** Draws some of the letters, in this colour or in those of rich text, and all with this colour's alpha. */
    void drawLetters(Canvas canvas, int first, int end, int color) {
        tint = color;
        takesColors = true;
        drawFonts(canvas.recording(), first, end, 0, 0, 0, 0);
    }

    /** Draws the shapes of all letters in one colour: moved, grown and blurred. */
    void drawSilhouette(Canvas canvas, float x, float y, float grow, float blur, int color) {
        tint = color;
        takesColors = false;
        drawFonts(canvas.recording(), 0, count, x, y, grow, blur);
    }

    /** Draws the pictures of rich text. */
    void drawSprites(Canvas canvas, int color) {
        for (int quad = 0; quad < count; quad++) {
            Supplier<? extends Picture> sprite = layout.sprite(quad);
            if (sprite != null) {
                float x = layout.left(quad);
                float y = layout.top(quad);
                canvas.draw(asset(sprite), x, y, layout.right(quad) - x, layout.bottom(quad) - y, color);
            }
        }
    }

    /** Draws glyphs in runs of one font, which for plain text is all of them. */
    private void drawFonts(Recording recording, int from, int to, float x, float y, float grow, float blur) {
        for (int first = from, end; first < to; first = end) {
            Supplier<Font> variant = layout.variant(first);
            end = first + 1;
            while (end < to && layout.variant(end) == variant) {
                end++;
            }
            if (fontOf(first).get().mode() == Font.Mode.BITMAP) {
                drawBitmaps(recording, first, end, x, y, grow);
            } else {
                drawField(recording, first, end, x, y, grow, blur);
            }
        }
    }

    private void drawBitmaps(Recording recording, int first, int end, float x, float y, float grow) {
        int reach = grow > 0 ? 1 : 0;
        for (int down = -reach; down <= reach; down++) {
            for (int across = -reach; across <= reach; across++) {
                float copyX = x + across * grow;
                float copyY = y + down * grow;
                addQuads(recording, first, end, copyX, copyY, Quads.PICTURE, Figures.UNCLAMPED, Figures.UNCLAMPED);
            }
        }
    }

    private void drawField(Recording recording, int first, int end, float x, float y, float grow, float blur) {
        Font view = fontOf(first).get();
        float scale = recording.pen.scale();
        float texel = layout.size() * scale / view.texelsPerEm();
        float range = Math.max(1, view.distanceRange() * texel);
        // The outline must have faded out at the edge of each glyph's quad, or that edge would cut it off.
        float room = Math.max(0, (range - 1) / 2 - FIELD_AT_EDGE * texel);
        float grown = Math.min(grow * scale, room);
        float softness = Math.max(1, 2 * Math.min(blur * scale, room - grown + 0.5f));
        int style = grow > 0 || blur > 0 ? Quads.ROUND_GLYPH : Quads.GLYPH;
        addQuads(recording, first, end, x, y, style, range / softness, grown / softness);
    }

    private void addQuads(
            Recording recording, int first, int end, float x, float y, int style, float detail0, float detail1) {
        Pen pen = recording.pen;
        PreparedPages pages = fontOf(first).prepared(PreparedPages.class);
        for (int quad = first; quad < end; quad++) {
            if (layout.sprite(quad) != null) {
                continue;
            }
            int color = takesColors ? layout.color(quad, tint) & ~0xFF | tint & 0xFF : tint;
            Image page = pages.get(layout.page(quad)).image();
            int slot = style == Quads.PICTURE ? recording.forPicture(page) : recording.forDistanceField(page);
            int figure = pen.addFigure(
                            recording.figures,
                            layout.left(quad) + x,
                            layout.top(quad) + y,
                            layout.right(quad) + x,
                            layout.bottom(quad) + y)
                    .show(layout.u0(quad), layout.v0(quad), layout.u1(quad), layout.v1(quad), detail0, detail1);
            recording.quads.add(figure, style + slot, color, pen.originX, pen.originY);
        }
    }

    private Asset<Font> fontOf(int quad) {
        Supplier<Font> variant = layout.variant(quad);
        return variant == null ? Objects.requireNonNull(font) : asset(variant);
    }

    private static <T> Asset<T> asset(Supplier<T> named) {
        if (named instanceof Asset<T> asset) {
            return asset;
        }
        throw new IllegalArgumentException(
                "the canvas draws only assets; give RichText's font and sprite what assets.load returns");
    }
}
