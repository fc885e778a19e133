package dev.kiln.pack.font;

import dev.kiln.pack.font.LineBreaks.Role;
import dev.kiln.pack.internal.layout.Invisible;
import dev.kiln.pack.internal.text.Bidi;

/**
 * Fills one line at a time: it finds where the line breaks, and puts its cells in visual order. Lengths are in texels.
 */
final class Line {
    private static final int TAB_SPACES = 4;
    private static final int NO_HYPHEN = -1;

    private final Cells cells;

    // These four describe the last break opportunity that was found.
    private int next;
    private float width;
    private boolean forced;
    private int softHyphen;

    Line(Cells cells) {
        this.cells = cells;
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

    /** Places as many of the cells from {@code start} as fit in {@code room}, and at least one. */
    void set(Font font, int start, float room) {
        fill(font, start, room);
        if (softHyphen != NO_HYPHEN) {
            cells.lefts[softHyphen] = width;
            cells.advances[softHyphen] = hyphenWidth(font, softHyphen);
            width += cells.advances[softHyphen];
        }
        if (cells.bidi.isMixed() && next > start) {
            reorder(start, next);
        }
    }

    private void fill(Font font, int start, float room) {
        char[] chars = cells.chars;
        byte[] flags = cells.flags;
        float[] lefts = cells.lefts;
        int length = cells.length;
        float pen = 0;
        float wordEnd = 0;
        boolean hasWord = false;
        boolean hasBreak = false;
        Role earlier = Role.SPACE;
        Role before = Role.SPACE;
        forced = false;
        for (int at = start, after; at < length; at = after) {
            int codePoint = cells.codePoint(at);
            after = at + Character.charCount(codePoint);
            if (LineBreaks.isForced(codePoint)) {
                lefts[at] = pen;
                if (codePoint == '\r' && chars[after] == '\n') {
                    lefts[after++] = pen;
                }
                markEnd(after, pen <= room ? pen : wordEnd);
                forced = true;
                return;
            }
            Role role = (flags[at] & Cells.INNER) != 0 ? Role.MARK : LineBreaks.role(codePoint, chars, at, length);
            boolean startsWord = (flags[at] & Cells.WORD) != 0 && before == Role.LETTER;
            if (hasWord && (startsWord || LineBreaks.allowed(earlier, before, role))) {
                float hyphen = chars[at - 1] == LineBreaks.SOFT_HYPHEN ? hyphenWidth(font, at - 1) : 0;
                if (hyphen == 0 || wordEnd + hyphen <= room) {
                    markEnd(at, wordEnd);
                    softHyphen = hyphen == 0 ? NO_HYPHEN : at - 1;
                    hasBreak = true;
                }
            }
            if (role != Role.MARK && (role != Role.SPACE || before != Role.SPACE)) {
                earlier = before;
                before = role;
            }
            if (codePoint == '\t') {
                cells.advances[at] = toTabStop(font, pen);
            }
            lefts[at] = pen == 0 ? 0 : pen + cells.gaps[at];
            pen = lefts[at] + cells.advances[at];
            if (after > at + 1) {
                lefts[at + 1] = pen;
            }
            if (role != Role.SPACE && !Invisible.is(codePoint)) {
                if (pen > room && hasWord && role != Role.MARK) {
                    if (!hasBreak) {
                        markEnd(at, wordEnd);
                    }
                    return;
                }
                wordEnd = pen;
                hasWord = true;
            }
        }
        markEnd(length, pen <= room ? pen : wordEnd);
    }

    private void markEnd(int nextStart, float pen) {
        next = nextStart;
        width = pen;
        softHyphen = NO_HYPHEN;
    }

    private static float toTabStop(Font font, float pen) {
        float stop = TAB_SPACES * Shaper.spaceWidth(font, ' ');
        return stop > 0 ? ((int) (pen / stop + 1e-3f) + 1) * stop - pen : 0;
    }

    private float hyphenWidth(Font own, int at) {
        Font font = cells.font(at, own);
        float ratio = own.texelsPerEm() / font.texelsPerEm();
        return font.has('-') ? font.glyphs().advance(font.glyphs().find('-')) * ratio : 0;
    }

    /**
     * Applies rule L2 of UAX #9, which reverses each run at or above a level, from the highest level down. Here each
     * run is instead mirrored within its own extent, from the lowest level up, which gives the same result.
     */
    private void reorder(int from, int to) {
        cells.bidi.endLine(from, to);
        // The spaces at a wrap hang beyond the line's end, so the line is mirrored in its width without them.
        if (cells.bidi.paragraphLevel(from) == 1) {
            mirror(from, to, 1, width);
        } else {
            mirrorStretches(from, to, 1);
        }
    }

    /** Takes each cell from x to {@code sum - x}, and goes on with the higher levels among them. */
    private void mirror(int from, int to, int level, float sum) {
        for (int at = from; at < to; at++) {
            cells.lefts[at] = sum - cells.lefts[at] - cells.advances[at];
        }
        mirrorStretches(from, to, level + 1);
    }

    private void mirrorStretches(int from, int to, int level) {
        Bidi bidi = cells.bidi;
        for (int start = from, end; start < to; start = end + 1) {
            end = start;
            while (end < to && bidi.level(end) >= level) {
                end++;
            }
            if (end > start) {
                // At this point the run still has the direction of the level below it.
                int leftmost = level % 2 == 1 ? start : end - 1;
                int rightmost = level % 2 == 1 ? end - 1 : start;
                mirror(start, end, level, cells.lefts[leftmost] + cells.lefts[rightmost] + cells.advances[rightmost]);
            }
        }
    }
}
