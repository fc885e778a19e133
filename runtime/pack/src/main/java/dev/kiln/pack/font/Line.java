package dev.kiln.pack.font;

import static dev.kiln.pack.internal.layout.FontLayout.PLACEHOLDER;

import dev.kiln.pack.font.LineBreaks.Role;
import dev.kiln.pack.internal.layout.Invisible;

/** Sets one line of text at a time, from a pen at 0, and finds where it ends. Lengths are in texels. */
final class Line {
    private static final int NO_GLYPH = -1;
    private static final int TAB_SPACES = 4;

    private final Quads quads;

    // The last place found at which the line can end.
    private int next;
    private int quadCount;
    private float width;
    private boolean forced;
    private int softHyphen;

    Line(Quads quads) {
        this.quads = quads;
    }

    /** Where in the text the following line starts. */
    int next() {
        return next;
    }

    /** How far the pen went, less the spaces at a wrap. */
    float width() {
        return width;
    }

    /** Whether a line end in the text ended this line, so that another follows even if it is empty. */
    boolean isForced() {
        return forced;
    }

    /** Adds the quads of as much of the text from {@code start} as fits in {@code room}, and at least one character. */
    void set(Font font, CharSequence text, int start, float room) {
        Glyphs glyphs = font.glyphs();
        float pen = 0;
        float wordEnd = 0;
        boolean hasWord = false;
        boolean hasBreak = false;
        int previous = NO_GLYPH;
        Role earlier = Role.SPACE;
        Role before = Role.SPACE;
        forced = false;
        for (int at = start, after; at < text.length(); at = after) {
            int codePoint = Character.codePointAt(text, at);
            after = at + Character.charCount(codePoint);
            if (LineBreaks.isForced(codePoint)) {
                boolean pair = codePoint == '\r' && after < text.length() && text.charAt(after) == '\n';
                markEnd(pair ? after + 1 : after, pen <= room ? pen : wordEnd);
                forced = true;
                return;
            }
            Role role = LineBreaks.role(text, at, after);
            if (hasWord && LineBreaks.allowed(earlier, before, role)) {
                boolean hyphenated = text.charAt(at - 1) == LineBreaks.SOFT_HYPHEN && font.has('-');
                if (!hyphenated || wordEnd + glyphs.advance(glyphs.find('-')) <= room) {
                    markEnd(at, wordEnd);
                    softHyphen = hyphenated ? at - 1 : -1;
                    hasBreak = true;
                }
            }
            if (role != Role.MARK && (role != Role.SPACE || before != Role.SPACE)) {
                earlier = before;
                before = role;
            }
            if (codePoint == '\t') {
                float stop = TAB_SPACES * spaceWidth(font, ' ');
                pen = stop > 0 ? ((int) (pen / stop + 1e-3f) + 1) * stop : pen;
                previous = NO_GLYPH;
                continue;
            } else if (Invisible.is(codePoint)) {
                continue;
            }

            int glyph = glyphs.find(codePoint);
            boolean blank = glyph == PLACEHOLDER && Character.getType(codePoint) == Character.SPACE_SEPARATOR;
            float x = previous == NO_GLYPH ? pen : pen + glyphs.kerning(previous, glyph);
            pen = x + (blank ? spaceWidth(font, codePoint) : glyphs.advance(glyph));
            previous = glyph;
            if (role != Role.SPACE) {
                if (pen > room && hasWord && role != Role.MARK) {
                    if (!hasBreak) {
                        markEnd(at, wordEnd);
                    }
                    wrap(glyphs);
                    return;
                }
                wordEnd = pen;
                hasWord = true;
            }
            if (!blank && glyphs.isVisible(glyph)) {
                quads.add(glyph, at, x);
            }
        }
        markEnd(text.length(), pen <= room ? pen : wordEnd);
    }

    private void markEnd(int nextStart, float pen) {
        next = nextStart;
        quadCount = quads.count();
        width = pen;
        softHyphen = -1;
    }

    /** Takes back what was set since the last mark. */
    private void wrap(Glyphs glyphs) {
        quads.truncate(quadCount);
        if (softHyphen >= 0) {
            int hyphen = glyphs.find('-');
            if (glyphs.isVisible(hyphen)) {
                quads.add(hyphen, softHyphen, width);
            }
            width += glyphs.advance(hyphen);
        }
    }

    /** The customary width of a space. Number formats bring kinds of space that few fonts have. */
    private static float spaceWidth(Font font, int codePoint) {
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
