package dev.kiln.pack.font;

import static dev.kiln.pack.internal.layout.FontLayout.*;

import dev.kiln.pack.font.RichText.Tag;
import dev.kiln.pack.internal.layout.Invisible;
import dev.kiln.pack.internal.text.Clusters;
import dev.kiln.pack.internal.text.Unicode;
import dev.kiln.pack.texture.Picture;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Gives each cell its glyphs and its advance. At each position it takes the longest baked run that fits the context.
 * Where there is none, a lone character gets its own glyph, and anything else gets the placeholder.
 */
final class Shaper {
    private static final int NO_RUN = -1;

    private final Cells cells;
    private final GlyphQuads quads;
    private final int[] votes = new int[MAX_LANGUAGES + 1];

    private @Nullable Locale locale;
    private @Nullable Font languageFont;
    private int language;
    private boolean hasSoftHyphen;

    // The current span's direction, and the factor from its font's texels to those of the layout's own font.
    private boolean rightToLeft;
    private float ratio;

    /** The kerning class of the last glyph, on the side that faces the next one. */
    private int facing;

    Shaper(Cells cells, GlyphQuads quads) {
        this.cells = cells;
        this.quads = quads;
    }

    /** Shapes the text in spans of one font and one direction. */
    void shape(Font own, @Nullable Locale wanted) {
        locale = wanted;
        languageFont = null;
        hasSoftHyphen = false;
        quads.reset(cells.capacity());
        for (int from = 0, to; from < cells.length; from = to) {
            Font font = cells.font(from, own);
            int level = cells.bidi.level(from);
            to = cells.rich || cells.bidi.isMixed() ? from + 1 : cells.length;
            while (to < cells.length
                    && (!cells.has(to, Clusters.SEAM)
                            || (cells.font(to, own) == font && cells.bidi.level(to) == level))) {
                to++;
            }
            rightToLeft = level % 2 == 1;
            ratio = own.texelsPerEm() / font.texelsPerEm();
            facing = 0;
            shapeSpan(own, font, from, to);
        }
    }

    /** Whether the quads include a hyphen for each soft one. */
    boolean hasSoftHyphen() {
        return hasSoftHyphen;
    }

    private void shapeSpan(Font own, Font font, int from, int to) {
        Glyphs glyphs = font.glyphs();
        ShapedRuns runs = font.runs();
        char[] chars = cells.chars;
        byte[] flags = cells.flags;
        for (int at = from, end; at < to; at = end) {
            int codePoint = cells.codePoint(at);
            end = at + Character.charCount(codePoint);
            if (Invisible.is(codePoint)) {
                skip(font, codePoint, at);
                continue;
            } else if (codePoint == Unicode.OBJECT && addSprite(own, at)) {
                continue;
            }
            boolean alone = true;
            if (runs != null) {
                alone = (flags[end] & Clusters.SEAM) != 0 && ((flags[at] | flags[end]) & Clusters.JOINED) == 0;
                if (!alone || rightToLeft || runs.mayStart(chars[at], chars[at + 1])) {
                    int run = longestRun(font, runs, at, to);
                    if (run != NO_RUN) {
                        end = addRun(font, runs, run, at);
                        continue;
                    }
                    while ((flags[end] & Clusters.SEAM) == 0) {
                        flags[end++] |= Cells.INNER;
                    }
                }
            }
            addCharacter(font, alone ? glyphs.find(codePoint) : PLACEHOLDER, codePoint, at);
        }
    }

    private void skip(Font font, int codePoint, int at) {
        if (codePoint == LineBreaks.SOFT_HYPHEN && font.has('-')) {
            int hyphen = font.glyphs().find('-');
            if (font.glyphs().isVisible(hyphen)) {
                quads.add(hyphen, at, 0, 0);
                hasSoftHyphen = true;
            }
        } else if (codePoint == '\t') {
            facing = 0;
        }
    }

    private void addCharacter(Font font, int glyph, int codePoint, int at) {
        Glyphs glyphs = font.glyphs();
        kern(glyphs, at, glyphs.kerningRow(glyph), glyphs.kerningColumn(glyph));
        if (glyph == PLACEHOLDER && Unicode.kind(codePoint) == Unicode.SPACE) {
            cells.advances[at] = spaceWidth(font, codePoint) * ratio;
        } else {
            cells.advances[at] = glyphs.advance(glyph) * ratio;
            if (glyphs.isVisible(glyph)) {
                quads.add(glyph, at, 0, 0);
            }
        }
    }

    /** Returns where the run ends. */
    private int addRun(Font font, ShapedRuns runs, int run, int at) {
        int end = at + runs.length(run);
        kern(font.glyphs(), at, runs.kerningRow(run), runs.kerningColumn(run));
        for (int inner = at + 1; inner < end; inner++) {
            cells.flags[inner] |= Cells.INNER;
        }
        for (int part = runs.firstPart(run); part < runs.firstPart(run + 1); part++) {
            int cell = at + runs.cell(part);
            cells.flags[cell] = (byte) (cells.flags[cell] & ~Cells.INNER | (runs.startsWord(part) ? Cells.WORD : 0));
            cells.advances[cell] += runs.advance(part) * ratio;
            if (font.glyphs().isVisible(runs.glyph(part))) {
                quads.add(runs.glyph(part), cell, runs.x(part) * ratio, runs.y(part) * ratio);
            }
        }
        return end;
    }

    /** The table of kerning goes by the glyph on the left, and then the one on the right. */
    private void kern(Glyphs glyphs, int at, int row, int column) {
        cells.gaps[at] = (rightToLeft ? glyphs.kerning(row, facing) : glyphs.kerning(facing, column)) * ratio;
        facing = rightToLeft ? column : row;
    }

    /** Narrows the sorted runs a char at a time, as in a trie. */
    private int longestRun(Font font, ShapedRuns runs, int at, int limit) {
        int best = NO_RUN;
        int low = 0;
        int high = runs.count();
        for (int end = at + 1; end <= limit && low < high; end++) {
            int depth = end - 1 - at;
            low = runs.firstFrom(low, high, depth, cells.chars[end - 1]);
            high = runs.firstFrom(low, high, depth, cells.chars[end - 1] + 1);
            if (cells.has(end, Clusters.SEAM)) {
                int context = context(Clusters.form(cells.flags, at, end), rightToLeft);
                for (int run = low; run < high && runs.length(run) == end - at; run++) {
                    if ((runs.contexts(run) & context) != 0
                            && (runs.language(run) == ANY_LANGUAGE || runs.language(run) == language(font, runs))) {
                        best = run;
                    }
                }
            }
        }
        return best;
    }

    /** Guesses the language only when a run depends on it, since most text is the same in every language. */
    private int language(Font font, ShapedRuns runs) {
        if (languageFont != font) {
            languageFont = font;
            language = locale != null
                    ? runs.languages().of(locale)
                    : runs.languages().guess(cells.chars, cells.length, votes);
        }
        return language;
    }

    /** Adds the sprite that the char stands for, if there is one, in the middle of the line's height. */
    private boolean addSprite(Font own, int at) {
        Tag tag = cells.tag(at);
        if (tag == null || tag.sprite() == null) {
            return false;
        }
        Picture picture = tag.sprite().get();
        float height = spriteHeight(own, picture);
        float middle = (own.descent() - own.ascent()) / 2 * own.texelsPerEm();
        cells.advances[at] = own.onGrid(height * picture.width() / picture.height());
        quads.add(GlyphQuads.SPRITE, at, 0, own.onGrid(middle - height / 2));
        facing = 0;
        return true;
    }

    /**
     * Returns one em. Beside a bitmap font, a sprite that fits the line is not scaled, so that its pixels match the
     * letters'.
     */
    static float spriteHeight(Font font, Picture picture) {
        boolean fits = font.mode() == Font.Mode.BITMAP && picture.height() <= font.lineHeight() * font.texelsPerEm();
        return fits ? picture.height() : font.texelsPerEm();
    }

    /** The customary width of a space. Number formats bring kinds of space that few fonts have. */
    static float spaceWidth(Font font, int codePoint) {
        Glyphs glyphs = font.glyphs();
        float em = font.texelsPerEm();
        float texels =
                switch (codePoint) {
                    case 0x2001, 0x2003, 0x3000 -> em;
                    case 0x2000, 0x2002, 0x2007 -> em / 2;
                    case 0x2006, 0x2009, 0x200A, 0x202F -> em / 6;
                    default -> font.has(' ') ? glyphs.advance(glyphs.find(' ')) : em / 4;
                };
        return font.mode() == Font.Mode.BITMAP ? Math.max(1, Math.round(texels)) : texels;
    }
}
