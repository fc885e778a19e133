package dev.kiln.core.canvas;

import dev.kiln.core.asset.Asset;
import dev.kiln.core.internal.batch.Pen;
import dev.kiln.pack.font.Align;
import dev.kiln.pack.font.Direction;
import dev.kiln.pack.font.Font;
import dev.kiln.pack.font.TextLayout;
import java.util.Locale;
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
 * A canvas has one brush, which {@link Canvas#text} resets. Nothing here allocates. A layout that the game keeps has its
 * own wrap, alignment, direction, language and line spacing, and those calls refuse it.
 *
 * <p>A text fades as one picture, with its outline and its shadow, and a translucent colour is even where glyphs overlap.
 */
public final class TextBrush {
    private final Canvas canvas;
    private final TextLayout own = new TextLayout();
    private final ShownGlyphs glyphs = new ShownGlyphs(own);
    private final TextPainter painter = new TextPainter(glyphs);
    private TextLayout layout = own;
    private @Nullable Asset<Font> font;
    private CharSequence text = "";
    private float size;
    private boolean laidOut;
    private boolean wraps;

    /** For text that does not wrap, the share of its width that lies left of the x that it is drawn at. */
    private float anchor;

    private boolean centered;
    private int shownChars;

    TextBrush(Canvas canvas) {
        this.canvas = canvas;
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
        shownChars = Integer.MAX_VALUE;
        painter.reset();
    }

    /** Sets the colour of the letters. Its alpha also fades the colours and sprites of rich text. */
    public TextBrush color(int color) {
        painter.color = color;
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
        painter.outlineWidth = Math.max(0, width);
        painter.outlineColor = color;
        return this;
    }

    /** Puts a copy behind the text and its outline, moved and blurred. A bitmap font's is not blurred. */
    public TextBrush shadow(float x, float y, float blur, int color) {
        painter.shadowX = x;
        painter.shadowY = y;
        painter.shadowBlur = blur;
        painter.shadowColor = color;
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
        Pen pen = canvas.recording().changePen();
        Font view = layout().font();
        glyphs.set(Objects.requireNonNull(font), layout, shownChars);
        if (glyphs.count() == 0) {
            return;
        }
        float left = x - layout.boxWidth() * (!wraps ? anchor : centered ? 0.5f : 0);
        float top = centered ? y - height() / 2 : y;
        float opacity = pen.opacity;
        canvas.save().translate(left, top);
        try {
            if (pen.isUpright() && (view.mode() == Font.Mode.BITMAP || !pen.smooth)) {
                float baseline = pen.y(0, view.ascent() * layout.size());
                pen.originX = Math.round(pen.originX);
                pen.originY += Math.round(baseline) - baseline;
            }
            pen.opacity = 1;
            painter.draw(canvas, opacity);
        } finally {
            canvas.restore();
        }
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
}
