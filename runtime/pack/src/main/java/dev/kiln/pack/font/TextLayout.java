package dev.kiln.pack.font;

import dev.kiln.pack.font.RichText.Tag;
import dev.kiln.pack.texture.Picture;
import java.util.Locale;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Shapes, orders, wraps and aligns text, and gives a textured rectangle, a quad, for each glyph that has ink.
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
    /** Lets text fit into a width that was measured from it, despite rounding. */
    private static final float TOLERANCE = 1.00001f;

    private final Cells cells = new Cells();
    private final GlyphQuads quads = new GlyphQuads();
    private final Shaper shaper = new Shaper(cells, quads);
    private final Lines lines = new Lines(cells);
    private final Carets carets = new Carets(cells, lines);

    private float wrapWidth = Float.POSITIVE_INFINITY;
    private Align align = Align.START;
    private Direction direction = Direction.AUTO;
    private @Nullable Locale language;
    private float lineSpacing = 1;
    private boolean snap;

    private @Nullable Font font;
    private float size;
    private float scale;
    private float boxWidth;

    /** A layout that aligns each paragraph to its start and does not wrap. */
    public TextLayout() {
        quads.reset(cells.capacity());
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

    /** Sets the way that paragraphs run, for text whose first letter may mislead, such as a name before Arabic. */
    public TextLayout direction(Direction direction) {
        this.direction = direction;
        return this;
    }

    /**
     * Sets the language, for a font that draws some letters differently by language, as in Serbian or Chinese. By
     * default it is null, and the language is that of the string table which has the most of the text's words.
     */
    public TextLayout language(@Nullable Locale language) {
        this.language = language;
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
     * Lays out text in place of the last. The text is copied, so a {@link StringBuilder} or a {@link RichText} may
     * be used again.
     *
     * @param size the em, as in CSS's {@code font-size}
     */
    public TextLayout set(Font font, CharSequence text, float size) {
        this.size = checked(size, "text size");
        cells.load(text);
        layOut(font);
        return this;
    }

    /** Lays out the same text again if this is not its font, or if a tag's font was replaced, as a hot reload does. */
    public TextLayout update(Font font) {
        if (font != font() || cells.hasStaleFont(font)) {
            layOut(font);
        }
        return this;
    }

    private void layOut(Font own) {
        font = own;
        scale = size / own.texelsPerEm();
        cells.analyse(own, direction);
        shaper.shape(own, language);

        float room = size == 0 ? Float.POSITIVE_INFINITY : wrapWidth / scale * TOLERANCE;
        lines.fill(own, room);
        float box = Float.isInfinite(room) ? lines.widest() : wrapWidth / scale;
        lines.align(own, align, box);
        float step = own.onGrid(own.lineHeight() * own.texelsPerEm() * lineSpacing) * scale;
        lines.stack(own.ascent() * size, own.descent() * size, step, snap);

        if (shaper.hasSoftHyphen()) {
            quads.dropIdleHyphens(cells);
        }
        quads.place(cells, lines, scale);
        carets.scale(scale);
        boxWidth = box * scale;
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
        return lines.widest() * scale;
    }

    /** The width that the lines are aligned in: the one to wrap at, or else {@link #width}. */
    public float boxWidth() {
        return boxWidth;
    }

    /** From the top of the first line to the bottom of the last. Empty text is one line high. */
    public float height() {
        return font == null ? 0 : lines.bottom(lines.count() - 1);
    }

    /** The number of lines, wrapped ones included. */
    public int lineCount() {
        return lines.count();
    }

    /** Maps between points and places in the text, for a text field. It is the same object for every text. */
    public Carets carets() {
        font();
        return carets;
    }

    /** The number of quads. They are in the order of the text. */
    public int quadCount() {
        return quads.count();
    }

    /**
     * Where in the text a quad's cluster starts, for colouring words or revealing them one by one. The quads of a letter
     * and its marks, of a conjunct or of a ligature all have the same.
     */
    public int textIndex(int quad) {
        return quads.index(quad);
    }

    /** The colour that a {@link RichText} gives a quad, or else {@code plain}. */
    public int color(int quad, int plain) {
        int color = cells.rich ? cells.colors[quads.index(quad)] : RichText.PLAIN;
        return color == RichText.PLAIN ? plain : color;
    }

    /** The font that a {@link RichText} gives a quad, or null if it is in {@link #font}. */
    public @Nullable Supplier<Font> variant(int quad) {
        Tag tag = cells.tag(quads.index(quad));
        return tag == null ? null : tag.font();
    }

    /** The picture that a {@link RichText} puts in a quad, which then has sides and no page; or null for a glyph. */
    public @Nullable Supplier<? extends Picture> sprite(int quad) {
        Tag tag = cells.tag(quads.index(quad));
        return tag == null ? null : tag.sprite();
    }

    /** Which of its font's {@link Font#pages} a quad shows. */
    public int page(int quad) {
        return glyphs(quad).page(glyph(quad));
    }

    /** The x of a quad's left side. The quads of a distance field include its margin, and so overlap. */
    public float left(int quad) {
        int glyph = quads.glyph(quad);
        return ((glyph == GlyphQuads.SPRITE ? 0 : glyphs(quad).left(glyph) * ratio(quad)) + quads.x(quad)) * scale;
    }

    /** The y of a quad's top side. */
    public float top(int quad) {
        int glyph = quads.glyph(quad);
        return (glyph == GlyphQuads.SPRITE ? 0 : glyphs(quad).top(glyph) * ratio(quad)) * scale + quads.y(quad);
    }

    /** The x of a quad's right side. */
    public float right(int quad) {
        int glyph = quads.glyph(quad);
        float width = glyph == GlyphQuads.SPRITE
                ? cells.advances[quads.index(quad)]
                : glyphs(quad).width(glyph) * ratio(quad);
        return left(quad) + width * scale;
    }

    /** The y of a quad's bottom side. */
    public float bottom(int quad) {
        Supplier<? extends Picture> sprite = sprite(quad);
        float height = sprite != null
                ? Shaper.spriteHeight(font(), sprite.get())
                : glyphs(quad).height(glyph(quad)) * ratio(quad);
        return top(quad) + height * scale;
    }

    /** The texture coordinate of a quad's left side, from 0 to 1. */
    public float u0(int quad) {
        return glyphs(quad).u(glyph(quad), 0);
    }

    /** The texture coordinate of a quad's top side, where 0 is the page's first row. */
    public float v0(int quad) {
        return glyphs(quad).v(glyph(quad), 0);
    }

    /** The texture coordinate of a quad's right side. */
    public float u1(int quad) {
        return glyphs(quad).u(glyph(quad), 1);
    }

    /** The texture coordinate of a quad's bottom side. */
    public float v1(int quad) {
        return glyphs(quad).v(glyph(quad), 1);
    }

    private int glyph(int quad) {
        int glyph = quads.glyph(quad);
        if (glyph == GlyphQuads.SPRITE) {
            throw new IllegalArgumentException("quad " + quad + " is a sprite, on no font's page; draw sprite(quad)");
        }
        return glyph;
    }

    private Glyphs glyphs(int quad) {
        return (cells.rich ? cells.fonts[quads.index(quad)] : font()).glyphs();
    }

    /** Returns the factor from the texels of a quad's font to those of the layout's own font. */
    private float ratio(int quad) {
        return cells.rich ? font().texelsPerEm() / cells.fonts[quads.index(quad)].texelsPerEm() : 1;
    }

    private static float checked(float value, String what) {
        if (!(value >= 0 && Float.isFinite(value))) {
            throw new IllegalArgumentException("the " + what + " is " + value + "; use a finite number from 0 up");
        }
        return value;
    }
}
