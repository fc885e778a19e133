package dev.kiln.pack.font;

import org.jspecify.annotations.Nullable;

/**
 * Measures, wraps and aligns text, and gives a textured rectangle, a quad, for each glyph that has ink.
 *
 * <pre>{@code
 * TextLayout layout = new TextLayout().wrap(300).align(Align.CENTER);
 * layout.set(font, "Press any key", 24);
 * for (int quad = 0; quad < layout.quadCount(); quad++) {
 *     draw(layout.page(quad), layout.left(quad), layout.top(quad), layout.right(quad), layout.bottom(quad));
 * }
 * }</pre>
 *
 * Lengths are in the unit of the size, usually pixels, from the top left of the text with y down. Options hold for every
 * later {@link #set}. Keep a layout and use it again, on one thread: it allocates only for a text of more than 256
 * chars that is longer than any before.
 */
public final class TextLayout {
    private static final int INITIAL_CAPACITY = 256;

    /** Lets text fit a width that was measured from it, whatever the rounding on the way. */
    private static final float TOLERANCE = 1.00001f;

    private final Quads quads = new Quads();
    private final Line line = new Line(quads);

    private float wrapWidth = Float.POSITIVE_INFINITY;
    private Align align = Align.LEFT;
    private float lineSpacing = 1;
    private boolean snap;

    private @Nullable Font font;
    private float size;
    private float scale;
    private float width;
    private float height;
    private int lineCount;

    /** A layout that aligns to the left and does not wrap. */
    public TextLayout() {
        quads.reset(INITIAL_CAPACITY);
    }

    /** Wraps lines at this width and aligns them in it. {@link Float#POSITIVE_INFINITY} turns wrapping off. */
    public TextLayout wrap(float width) {
        if (Float.isNaN(width)) {
            throw new IllegalArgumentException("the width to wrap at is NaN");
        }
        wrapWidth = Math.max(0, width);
        return this;
    }

    /** Aligns lines in the width to wrap at, or if there is none, in that of the widest line. */
    public TextLayout align(Align align) {
        this.align = align;
        return this;
    }

    /** Multiplies the font's distance between baselines. */
    public TextLayout lineSpacing(float factor) {
        lineSpacing = checked(factor, "line spacing");
        return this;
    }

    /** Rounds baselines to whole units, which sharpens small text when a unit is a pixel. Off by default. */
    public TextLayout snap(boolean snap) {
        this.snap = snap;
        return this;
    }

    /**
     * Lays out text in place of the last. The text is not kept, so a {@link StringBuilder} may be used again.
     *
     * @param size the em, as in CSS's {@code font-size}
     */
    public TextLayout set(Font font, CharSequence text, float size) {
        this.size = checked(size, "text size");
        this.font = font;
        scale = size / font.texelsPerEm();
        float room = size == 0 ? Float.POSITIVE_INFINITY : wrapWidth / scale * TOLERANCE;
        float lineStep = onGrid(font.lineHeight() * font.texelsPerEm() * lineSpacing) * scale;
        float widest = 0;
        quads.reset(text.length());
        lineCount = 0;
        int start = 0;
        do {
            int first = quads.count();
            line.set(font, text, start, room);
            float baseline = font.ascent() * size + lineCount++ * lineStep;
            quads.setBaseline(first, snap ? Math.round(baseline) : baseline);
            quads.shift(first, -onGrid(line.width() * align.share()));
            widest = Math.max(widest, line.width());
            start = line.next();
        } while (start < text.length() || line.isForced());
        quads.shift(0, onGrid((Float.isInfinite(room) ? widest : wrapWidth / scale) * align.share()));
        width = widest * scale;
        height = (font.ascent() + font.descent()) * size + (lineCount - 1) * lineStep;
        return this;
    }

    /** The font of the last {@link #set}. */
    public Font font() {
        if (font == null) {
            throw new IllegalStateException("this layout has no text yet; call set first");
        }
        return font;
    }

    /** The size of the last {@link #set}. */
    public float size() {
        return size;
    }

    /** The width of the widest line. */
    public float width() {
        return width;
    }

    /** From the top of the first line to the bottom of the last. Empty text is one line high. */
    public float height() {
        return height;
    }

    /** The number of lines, wrapped ones included. */
    public int lineCount() {
        return lineCount;
    }

    /** The number of quads. They are in the order of the text. */
    public int quadCount() {
        return quads.count();
    }

    /** Where in the text a quad's character is, for colouring words or revealing them one by one. */
    public int textIndex(int quad) {
        return quads.index(quad);
    }

    /** Which of {@link Font#pages} a quad shows. */
    public int page(int quad) {
        return glyphs().page(quads.glyph(quad));
    }

    /** The x of a quad's left side. The quads of a distance field include its margin, and so overlap. */
    public float left(int quad) {
        return (glyphs().left(quads.glyph(quad)) + quads.x(quad)) * scale;
    }

    /** The y of a quad's top side. */
    public float top(int quad) {
        return glyphs().top(quads.glyph(quad)) * scale + quads.y(quad);
    }

    /** The x of a quad's right side. */
    public float right(int quad) {
        return left(quad) + glyphs().width(quads.glyph(quad)) * scale;
    }

    /** The y of a quad's bottom side. */
    public float bottom(int quad) {
        return top(quad) + glyphs().height(quads.glyph(quad)) * scale;
    }

    /** The texture coordinate of a quad's left side, from 0 to 1. */
    public float u0(int quad) {
        return glyphs().u(quads.glyph(quad), 0);
    }

    /** The texture coordinate of a quad's top side, where 0 is the page's first row. */
    public float v0(int quad) {
        return glyphs().v(quads.glyph(quad), 0);
    }

    /** The texture coordinate of a quad's right side. */
    public float u1(int quad) {
        return glyphs().u(quads.glyph(quad), 1);
    }

    /** The texture coordinate of a quad's bottom side. */
    public float v1(int quad) {
        return glyphs().v(quads.glyph(quad), 1);
    }

    private Glyphs glyphs() {
        return font().glyphs();
    }

    /** A bitmap font stays crisp only on whole texels. */
    private float onGrid(float texels) {
        return font().mode() == Font.Mode.BITMAP ? Math.round(texels) : texels;
    }

    private static float checked(float value, String what) {
        if (!(value >= 0 && Float.isFinite(value))) {
            throw new IllegalArgumentException("the " + what + " is " + value + "; use a finite number from 0 up");
        }
        return value;
    }
}
