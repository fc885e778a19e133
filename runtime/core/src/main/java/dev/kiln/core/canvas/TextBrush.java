package dev.kiln.core.canvas;

import dev.kiln.core.asset.Asset;
import dev.kiln.core.gpu.Image;
import dev.kiln.core.internal.resident.ResidentPages;
import dev.kiln.pack.font.Align;
import dev.kiln.pack.font.Font;
import dev.kiln.pack.font.TextLayout;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The detailed way to draw text, and the way to measure it. Chain what differs from white text on one line:
 *
 * <pre>{@code
 * canvas.text(font, "Game over", 48).centered().outline(2, Colors.BLACK).drawAt(x, y);
 * float height = canvas.text(font, story, 16).wrap(300).height();
 * }</pre>
 *
 * A canvas has one brush, which {@link Canvas#text} resets. Nothing here allocates.
 */
public final class TextBrush {
    private final Recording recording;
    private final Pen pen;
    private final Pen local = new Pen();
    private final TextLayout layout = new TextLayout();
    private @Nullable Asset<Font> font;
    private CharSequence text = "";
    private float size;
    private boolean laidOut;
    private boolean wraps;
    private float wrapWidth;
    private Align align = Align.LEFT;
    private boolean centered;
    private int color;
    private int shownChars;
    private float outlineWidth;
    private int outlineColor;
    private float shadowX;
    private float shadowY;
    private float shadowBlur;
    private int shadowColor;

    TextBrush(Recording recording) {
        this.recording = recording;
        this.pen = recording.pen;
    }

    TextBrush reset(Asset<Font> font, CharSequence text, float size) {
        this.font = font;
        this.text = text;
        this.size = size;
        centered = false;
        color = Colors.WHITE;
        shownChars = Integer.MAX_VALUE;
        outlineWidth = 0;
        shadowColor = Colors.CLEAR;
        return wrap(Float.POSITIVE_INFINITY).align(Align.LEFT).lineSpacing(1);
    }

    /** Sets the colour of the letters. */
    public TextBrush color(int color) {
        this.color = color;
        return this;
    }

    /** Breaks lines to fit a box of this width, which starts at the x that it is drawn at. */
    public TextBrush wrap(float width) {
        layout.wrap(width);
        wraps = width != Float.POSITIVE_INFINITY;
        wrapWidth = width;
        laidOut = false;
        return this;
    }

    /** Aligns the lines in the box that they wrap in, or with no box, on the x that they are drawn at. */
    public TextBrush align(Align align) {
        layout.align(align);
        this.align = align;
        laidOut = false;
        return this;
    }

    /** Centres the lines, and puts the middle of the whole text at the point that it is drawn at. */
    public TextBrush centered() {
        centered = true;
        return align(Align.CENTER);
    }

    /** Multiplies the distance between lines. */
    public TextBrush lineSpacing(float factor) {
        layout.lineSpacing(factor);
        laidOut = false;
        return this;
    }

    /** Shows only the first {@code chars}, each where it lies in the whole, so that words do not jump as they appear. */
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
        boolean bitmap = view.mode() == Font.Mode.BITMAP;
        float left = x - (wraps ? (centered ? wrapWidth / 2 : 0) : width() * align.ordinal() / 2);
        float top = centered ? y - height() / 2 : y;
        local.set(pen);
        local.transform(1, 0, 0, 1, left, top);
        if (pen.isUpright() && (bitmap || !pen.smooth)) {
            float baseline = local.y(0, view.ascent() * size);
            local.originX = Math.round(local.originX);
            local.originY += Math.round(baseline) - baseline;
        }
        // Glyphs overlap, so each layer is finished before the next covers it.
        if (shadowColor != Colors.CLEAR) {
            layer(bitmap, shadowX, shadowY, outlineWidth, shadowBlur, shadowColor);
        }
        if (outlineWidth > 0) {
            layer(bitmap, 0, 0, outlineWidth, 0, outlineColor);
        }
        layer(bitmap, 0, 0, 0, 0, color);
    }

    private TextLayout layout() {
        if (!laidOut) {
            layout.set(Objects.requireNonNull(font).get(), text, size);
            laidOut = true;
        }
        return layout;
    }

    private void layer(boolean bitmap, float x, float y, float grow, float blur, int tint) {
        if (bitmap) {
            int reach = grow > 0 ? 1 : 0;
            for (int down = -reach; down <= reach; down++) {
                for (int across = -reach; across <= reach; across++) {
                    glyphs(
                            x + across * grow,
                            y + down * grow,
                            tint,
                            Quads.PICTURE,
                            Figures.UNCLAMPED,
                            Figures.UNCLAMPED);
                }
            }
            return;
        }
        Font view = layout.font();
        float scale = pen.scale();
        float range = Math.max(1, view.distanceRange() * size * scale / view.texelsPerEm());
        // Beyond the field's reach, the edge of each glyph's quad would show.
        float room = (range - 1) / 2;
        float grown = Math.min(grow * scale, room);
        float softness = Math.max(1, 2 * Math.min(blur * scale, room - grown + 0.5f));
        int style = grow > 0 || blur > 0 ? Quads.ROUND_GLYPH : Quads.GLYPH;
        glyphs(x, y, tint, style, range / softness, grown / softness);
    }

    private void glyphs(float x, float y, int tint, int style, float detail0, float detail1) {
        ResidentPages pages = Objects.requireNonNull(font).prepared(ResidentPages.class);
        int faded = pen.color(tint);
        for (int quad = 0; quad < layout.quadCount() && layout.textIndex(quad) < shownChars; quad++) {
            Image page = pages.get(layout.page(quad)).image();
            int slot = style == Quads.PICTURE ? recording.forPicture(page) : recording.forDistanceField(page);
            int figure = recording
                    .figures
                    .add(
                            local,
                            layout.left(quad) + x,
                            layout.top(quad) + y,
                            layout.right(quad) + x,
                            layout.bottom(quad) + y)
                    .show(layout.u0(quad), layout.v0(quad), layout.u1(quad), layout.v1(quad), detail0, detail1);
            recording.quads.add(figure, style + slot, faded, local.originX, local.originY);
        }
    }
}
