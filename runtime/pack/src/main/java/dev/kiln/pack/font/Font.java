package dev.kiln.pack.font;

import static dev.kiln.pack.internal.layout.FontLayout.*;

import dev.kiln.pack.Entry;
import dev.kiln.pack.Key;
import dev.kiln.pack.Kind;
import dev.kiln.pack.internal.cursor.Struct;
import dev.kiln.pack.internal.cursor.Table;
import dev.kiln.pack.texture.Texture;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The glyphs of one typeface, drawn on texture pages, with their spacing and the text that the bake shaped in
 * them. {@link TextLayout} sets text in it.
 *
 * <p>Lengths are in ems unless they say otherwise: multiply them by the size of the text.
 */
public final class Font {
    /** The kind of baked font files. */
    public static final Kind<Font> KIND = new Kind<>("font", 2, Font.class, Font::new);

    /** What the texels of a font's pages hold. */
    public enum Mode {
        /**
         * Signed distances to the glyph's edge, which draw sharply at any size. The median of red, green and blue keeps
         * corners, and alpha is the true distance, for outlines and shadows. Sample them with a linear filter:
         *
         * <pre>{@code
         * float range = distanceRange() * pixelsPerEm / texelsPerEm();
         * float coverage = clamp((median(r, g, b) - 0.5) * range + 0.5, 0, 1);
         * }</pre>
         */
        MSDF,
        /** Premultiplied white, to be tinted and drawn like a sprite at a whole multiple of {@link #texelsPerEm}. */
        BITMAP
    }

    private final Struct root;
    private final Mode mode;
    private final Table pages;
    private final Glyphs glyphs;
    private final @Nullable ShapedRuns runs;

    private Font(Entry entry) {
        boolean shaped = entry.kindVersion() > 1;
        root = Struct.root(entry, shaped ? SIZE : VERSION_1_SIZE);
        mode = root.choice(MODE, Mode.values());
        Glyphs.checkLength(root, root.f32(TEXELS_PER_EM), "the em", 1);
        Glyphs.checkLength(root, root.f32(DISTANCE_RANGE), "the distance range", 0);
        Glyphs.checkLength(root, root.f32(ASCENT), "the ascent", 0);
        Glyphs.checkLength(root, root.f32(DESCENT), "the descent", 0);
        Glyphs.checkLength(root, root.f32(LINE_HEIGHT), "the line height", 0);
        root.bytes(TYPEFACE);
        pages = root.table(PAGES, PAGE_SIZE).ofDistinct(PAGE_NAME);
        glyphs = new Glyphs(root, pages, shaped);
        runs = shaped && !root.flag(UNSHAPED) ? new ShapedRuns(root, glyphs) : null;
    }

    /** The family and style, such as {@code DejaVu Sans Book}. */
    public String typeface() {
        return root.string(TYPEFACE);
    }

    /** What the pages hold. */
    public Mode mode() {
        return mode;
    }

    /** The size at which the glyphs were baked. A bitmap font is crisp at whole multiples of it. */
    public float texelsPerEm() {
        return root.f32(TEXELS_PER_EM);
    }

    /**
     * The texels of distance between a sample of 0 and one of 1. Half of it lies outside the glyph, which is the room
     * for an outline or a blurred shadow. It is 0 for a bitmap font.
     */
    public float distanceRange() {
        return root.f32(DISTANCE_RANGE);
    }

    /** From the top of a line down to its baseline. */
    public float ascent() {
        return root.f32(ASCENT) / texelsPerEm();
    }

    /** From the baseline down to the bottom of a line. */
    public float descent() {
        return root.f32(DESCENT) / texelsPerEm();
    }

    /** From one baseline to the next. */
    public float lineHeight() {
        return root.f32(LINE_HEIGHT) / texelsPerEm();
    }

    /** The textures that hold the glyphs, in the order that {@link TextLayout#page} counts them. */
    public List<Key<Texture>> pages() {
        return pages.list(page -> Texture.KIND.key(page.string(PAGE_NAME)));
    }

    /** Whether a character was baked. One that was not is drawn as a placeholder. Allocates nothing. */
    public boolean has(int codePoint) {
        return glyphs.find(codePoint) != PLACEHOLDER;
    }

    /** The characters that were baked, in rising order. */
    public IntStream codePoints() {
        return IntStream.range(PLACEHOLDER + 1, glyphs.characterCount()).map(glyphs::codePoint);
    }

    /** The padding and the metrics that an imported font states. */
    List<Float> measures() {
        return root.entry().kindVersion() > 1
                ? root.table(MEASURES, MEASURE_SIZE).list(row -> row.f32(MEASURE_LENGTH))
                : List.of();
    }

    Glyphs glyphs() {
        return glyphs;
    }

    /**
     * Returns null for an imported font or one of version 1, which draw one glyph for each character, from left to
     * right.
     */
    @Nullable
    ShapedRuns runs() {
        return runs;
    }

    /** A bitmap font stays crisp only on whole texels. */
    float onGrid(float texels) {
        return mode == Mode.BITMAP ? Math.round(texels) : texels;
    }
}
