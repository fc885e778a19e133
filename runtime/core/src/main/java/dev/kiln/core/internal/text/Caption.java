package dev.kiln.core.internal.text;

import dev.kiln.core.asset.Asset;
import dev.kiln.core.canvas.Canvas;
import dev.kiln.core.canvas.GlyphCache;
import dev.kiln.core.canvas.TextBrush;
import dev.kiln.pack.font.Align;
import dev.kiln.pack.font.Font;
import org.jspecify.annotations.Nullable;

/** A widget's text. It is laid out only when it changes or moves. */
public final class Caption {
    private static final float NO_WRAP = Float.POSITIVE_INFINITY;

    private final StringBuilder text = new StringBuilder(0);
    private final GlyphCache glyphs = new GlyphCache();

    /**
     * The String that the text came from, or null if it was another CharSequence. The same String needs no comparing.
     */
    private @Nullable String source = "";

    // The font and size that the text was measured with. The view is null while it needs measuring.
    private @Nullable Asset<Font> font;
    private @Nullable Font view;
    private int version;
    private float size;
    private float wrap = NO_WRAP;
    private float width;
    private float height;

    // The position, colour and alignment that it was last drawn with.
    private float x;
    private float y;
    private int color;
    private Align align = Align.LEFT;

    @SuppressWarnings("ReferenceEquality")
    public void set(CharSequence words) {
        if (words != source) {
            source = words instanceof String string ? string : null;
            if (!is(words)) {
                text.setLength(0);
                text.append(words);
                view = null;
            }
        }
    }

    public boolean is(CharSequence words) {
        boolean same = words.length() == text.length();
        for (int at = 0; same && at < text.length(); at++) {
            same = words.charAt(at) == text.charAt(at);
        }
        return same;
    }

    public boolean isEmpty() {
        return text.length() == 0;
    }

    /** Measures the text without wrapping, and returns its width. */
    public float measure(Canvas canvas, Asset<Font> wantedFont, float em) {
        if (view != wantedFont.get() || version != wantedFont.version() || size != em) {
            font = wantedFont;
            view = wantedFont.get();
            version = wantedFont.version();
            size = em;
            wrap = NO_WRAP;
            TextBrush brush = canvas.text(wantedFont, text, em);
            width = brush.width();
            height = brush.height();
            glyphs.forget();
        }
        return width;
    }

    /** Wraps the measured text in a box of this width, and returns its height. */
    public float wrap(Canvas canvas, float box) {
        if (box != wrap && font != null) {
            wrap = box;
            height = canvas.text(font, text, size).wrap(box).height();
            glyphs.forget();
        }
        return height;
    }

    public float width() {
        return width;
    }

    public float height() {
        return height;
    }

    /** Draws it from the top left of its box. Only wrapped text is aligned. */
    public void draw(Canvas canvas, float left, float top, Align wantedAlign, int ink) {
        boolean same = left == x && top == y && ink == color && wantedAlign == align;
        if (isEmpty() || font == null || same && glyphs.replay(canvas)) {
            return;
        }
        x = left;
        y = top;
        color = ink;
        align = wantedAlign;
        glyphs.begin(canvas);
        canvas.text(font, text, size)
                .color(ink)
                .wrap(wrap)
                .align(wrap == NO_WRAP ? Align.LEFT : wantedAlign)
                .drawAt(left, top);
        glyphs.end(canvas);
    }
}
