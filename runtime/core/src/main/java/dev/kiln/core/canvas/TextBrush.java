package dev.kiln.core.canvas;

import dev.kiln.core.asset.Asset;
import dev.kiln.core.gpu.Image;
import dev.kiln.core.internal.batch.Pen;
import dev.kiln.core.internal.batch.Recording;
import dev.kiln.core.internal.prepared.PreparedPages;
import dev.kiln.core.internal.quad.Figures;
import dev.kiln.core.internal.quad.Quads;
import dev.kiln.pack.font.Align;
import dev.kiln.pack.font.Direction;
import dev.kiln.pack.font.Font;
import dev.kiln.pack.font.TextLayout;
import dev.kiln.pack.texture.Picture;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The detailed way to draw text, and the way to measure it. Chain what differs from white text on one line:
 *
 * <pre>{@code
 * canvas.text(font, "Game over", 48).centered().outline(2, Colors.BLACK).drawAt(x, y);
 * float height = canvas.text(font, story, 16).wrap(300).height();
 * }</pre>
 *
 * A canvas has one brush, which {@link Canvas#text} resets. Nothing here allocates. A layout that the game keeps has its
 * own wrap, alignment, direction, language and line spacing, and those calls refuse it.
 */
public final class TextBrush {
    private final Recording recording;
    private final Canvas canvas;
    private final Pen pen;
    private final Pen local = new Pen();
    private final GlyphRun run = new GlyphRun();
    private final TextLayout own = new TextLayout();
    private TextLayout layout = own;
    private @Nullable Asset<Font> font;
    private CharSequence text = "";
    private float size;
    private boolean laidOut;
    private boolean wraps;

    /** For text that does not wrap, the share of its width that lies left of the x that it is drawn at. */
    private float anchor;

    private boolean centered;
    private int color;
    private int shownChars;
    private float outlineWidth;
    private int outlineColor;
    private float shadowX;
    private float shadowY;
    private float shadowBlur;
    private int shadowColor;

    TextBrush(Recording recording, Canvas canvas) {
        this.recording = recording;
        this.canvas = canvas;
        this.pen = recording.pen;
    }

    TextBrush reset(Asset<Font> font, CharSequence text, float size) {
        show(font, own);
        this.text = text;
        this.size = size;
        arrange().direction(Direction.AUTO).language(null).lineSpacing(1);
        return wrap(Float.POSITIVE_INFINITY).align(Align.START);
    }

    TextBrush reset(Asset<Font> font, TextLayout kept) {
        show(font, kept.update(font.get()));
        laidOut = true;
        wraps = true;
        return this;
    }

    private void show(Asset<Font> shownFont, TextLayout shown) {
        font = shownFont;
        layout = shown;
        centered = false;
        color = Colors.WHITE;
        shownChars = Integer.MAX_VALUE;
        outlineWidth = 0;
        shadowColor = Colors.CLEAR;
    }

    /** Sets the colour of the letters. Its alpha also fades the colours and sprites of rich text. */
    public TextBrush color(int color) {
        this.color = color;
        return this;
    }

    /** Breaks lines to fit a box of this width, which starts at the x that it is drawn at. */
    public TextBrush wrap(float width) {
        arrange().wrap(width);
        wraps = width != Float.POSITIVE_INFINITY;
        return this;
    }

    /**
     * Aligns the lines in the box that they wrap in, or with no box, on the x that they are drawn at. With no box,
     * {@code START} keeps the text right of that x and {@code END} left of it, whichever way it runs.
     */
    public TextBrush align(Align align) {
        arrange().align(align);
        anchor = align == Align.CENTER ? 0.5f : align == Align.RIGHT || align == Align.END ? 1 : 0;
        return this;
    }

    /** Puts the middle of the whole text at the point that it is drawn at, and centres the lines unless they are kept. */
    public TextBrush centered() {
        centered = true;
        return layout == own ? align(Align.CENTER) : this;
    }

    /** Sets the text's base direction; see {@link TextLayout#direction}. */
    public TextBrush direction(Direction direction) {
        arrange().direction(direction);
        return this;
    }

    /** Sets the text's language; see {@link TextLayout#language}. */
    public TextBrush language(Locale language) {
        arrange().language(language);
        return this;
    }

    /** Multiplies the distance between lines. */
    public TextBrush lineSpacing(float factor) {
        arrange().lineSpacing(factor);
        return this;
    }

    /**
     * Shows only the clusters that start in the first {@code chars}, each whole and where it lies in the whole text, so
     * that words do not jump as they appear.
     */
    public TextBrush reveal(int chars) {
        shownChars = chars;
        return this;
    }

    /** Surrounds the letters with a band. A distance field has room for about an eighth of the size. */
    public TextBrush outline(float width, int color) {
        outlineWidth = Math.max(0, width);
        outlineColor = color;
        return this;
    }

    /** Puts a copy behind the text and its outline, moved and blurred. A bitmap font's is not blurred. */
    public TextBrush shadow(float x, float y, float blur, int color) {
        shadowX = x;
        shadowY = y;
        shadowBlur = blur;
        shadowColor = color;
        return this;
    }

    /** The width of the widest line. */
    public float width() {
        return layout().width();
    }

    /** From the top of the first line to the bottom of the last. */
    public float height() {
        return layout().height();
    }

    /** The number of lines, wrapped ones included. */
    public int lineCount() {
        return layout().lineCount();
    }

    /** Draws it with the top of its first line at {@code y}. */
    public void drawAt(float x, float y) {
        recording.requireOpen();
        Font view = layout().font();
        float left = x - layout.boxWidth() * (!wraps ? anchor : centered ? 0.5f : 0);
        float top = centered ? y - height() / 2 : y;
        local.set(pen);
        local.translate(left, top);
        if (pen.isUpright() && (view.mode() == Font.Mode.BITMAP || !pen.smooth)) {
            float baseline = local.y(0, view.ascent() * layout.size());
            local.originX = Math.round(local.originX);
            local.originY += Math.round(baseline) - baseline;
        }
        // Glyphs overlap, so each layer is finished before the next covers it.
        if (shadowColor != Colors.CLEAR) {
            layer(shadowX, shadowY, outlineWidth, shadowBlur, shadowColor, false);
        }
        if (outlineWidth > 0) {
            layer(0, 0, outlineWidth, 0, outlineColor, false);
        }
        layer(0, 0, 0, 0, color, true);
        sprites(left, top);
    }

    /** Returns the brush's own layout so that its options can be changed, and marks it to be laid out again. */
    private TextLayout arrange() {
        if (layout != own) {
            throw new IllegalStateException("this text is already laid out; set that on its TextLayout, before set()");
        }
        laidOut = false;
        return own;
    }

    private TextLayout layout() {
        if (!laidOut) {
            own.set(Objects.requireNonNull(font).get(), text, size);
            laidOut = true;
        }
        return layout;
    }

    private boolean isShown(int quad) {
        return quad < layout.quadCount() && layout.textIndex(quad) < shownChars;
    }

    /** Draws the glyphs in runs of one font, which for plain text is all of them. */
    private void layer(float x, float y, float grow, float blur, int tint, boolean isFill) {
        for (int first = 0, end; isShown(first); first = end) {
            Supplier<Font> variant = layout.variant(first);
            end = first + 1;
            while (isShown(end) && layout.variant(end) == variant) {
                end++;
            }
            Asset<Font> shown = variant == null ? Objects.requireNonNull(font) : asset(variant);
            run.select(shown, first, end, tint, isFill);
            if (shown.get().mode() == Font.Mode.BITMAP) {
                run.drawBitmaps(x, y, grow);
            } else {
                run.drawField(shown.get(), x, y, grow, blur);
            }
        }
    }

    private void sprites(float left, float top) {
        for (int quad = 0; isShown(quad); quad++) {
            Supplier<? extends Picture> sprite = layout.sprite(quad);
            if (sprite != null) {
                float x = layout.left(quad);
                float y = layout.top(quad);
                int tint = Colors.fade(Colors.WHITE, Colors.alpha(color));
                canvas.draw(asset(sprite), left + x, top + y, layout.right(quad) - x, layout.bottom(quad) - y, tint);
            }
        }
    }

    private static <T> Asset<T> asset(Supplier<T> named) {
        if (named instanceof Asset<T> asset) {
            return asset;
        }
        throw new IllegalArgumentException(
                "the canvas draws only assets; give RichText's font and sprite what assets.load returns");
    }

    /** A run of consecutive glyphs in one font. */
    private final class GlyphRun {
        private @Nullable PreparedPages pages;
        private int first;
        private int end;
        private int tint;
        private boolean isFill;

        void select(Asset<Font> shown, int firstQuad, int endQuad, int layerTint, boolean takesColors) {
            pages = shown.prepared(PreparedPages.class);
            first = firstQuad;
            end = endQuad;
            tint = layerTint;
            isFill = takesColors;
        }

        void drawBitmaps(float x, float y, float grow) {
            int reach = grow > 0 ? 1 : 0;
            for (int down = -reach; down <= reach; down++) {
                for (int across = -reach; across <= reach; across++) {
                    draw(x + across * grow, y + down * grow, Quads.PICTURE, Figures.UNCLAMPED, Figures.UNCLAMPED);
                }
            }
        }

        void drawField(Font view, float x, float y, float grow, float blur) {
            float scale = pen.scale();
            float range = Math.max(1, view.distanceRange() * layout.size() * scale / view.texelsPerEm());
            // The outline must stay within the distance field's range, or the edge of each glyph's quad would show.
            float room = (range - 1) / 2;
            float grown = Math.min(grow * scale, room);
            float softness = Math.max(1, 2 * Math.min(blur * scale, room - grown + 0.5f));
            int style = grow > 0 || blur > 0 ? Quads.ROUND_GLYPH : Quads.GLYPH;
            draw(x, y, style, range / softness, grown / softness);
        }

        private void draw(float x, float y, int style, float detail0, float detail1) {
            int plain = Colors.fade(tint, pen.opacity);
            for (int quad = first; quad < end; quad++) {
                if (layout.sprite(quad) != null) {
                    continue;
                }
                int marked = isFill ? layout.color(quad, Colors.CLEAR) : Colors.CLEAR;
                int faded = marked == Colors.CLEAR
                        ? plain
                        : Colors.fade(Colors.fade(marked, Colors.alpha(tint)), pen.opacity);
                Image page =
                        Objects.requireNonNull(pages).get(layout.page(quad)).image();
                int slot = style == Quads.PICTURE ? recording.forPicture(page) : recording.forDistanceField(page);
                int figure = local.addFigure(
                                recording.figures,
                                layout.left(quad) + x,
                                layout.top(quad) + y,
                                layout.right(quad) + x,
                                layout.bottom(quad) + y)
                        .show(layout.u0(quad), layout.v0(quad), layout.u1(quad), layout.v1(quad), detail0, detail1);
                recording.quads.add(figure, style + slot, faded, local.originX, local.originY);
            }
        }
    }
}
