package dev.kiln.pack.internal.text;

import dev.kiln.pack.internal.layout.Invisible;

/**
 * Finds grapheme clusters and cursive joins. The clusters are those of UAX #29, except that every conjunct stays whole
 * and a space takes no marks.
 */
public final class Clusters {
    /** A cluster starts at this char, so a caret may stand before it. */
    public static final int START = 1;

    /** The text may be split before this char and shaped in two parts, as long as each keeps its joining form. */
    public static final int SEAM = 2;

    /** A cursive join crosses the place before this char. */
    public static final int JOINED = 4;

    /** No mark or joining letter has a lower code point than this. */
    private static final char FIRST_MARK = '\u0300';

    private Clusters() {}

    /** Sets the flags of each char, and of the place after the last. */
    public static void find(char[] text, int length, byte[] flags) {
        int at = 0;
        while (at < length) {
            char c = text[at];
            if (c >= FIRST_MARK || (at + 1 < length && text[at + 1] >= FIRST_MARK)) {
                break;
            }
            flags[at] = (byte) (c == '\n' && at > 0 && text[at - 1] == '\r' ? SEAM : START | SEAM);
            at++;
        }
        int rest = at;
        for (int before = 0; at < length; ) {
            int kind = Unicode.kind(Character.codePointAt(text, at, length));
            boolean endsPair = text[at] == '\n' && at > 0 && text[at - 1] == '\r';
            flags[at] = (byte) (endsPair ? SEAM : before == Unicode.LAM && kind == Unicode.ALEF ? START : START | SEAM);
            at = extend(text, at, length, kind, flags);
            before = text[at - 1] == Unicode.NON_JOINER ? 0 : kind;
        }
        flags[length] = START | SEAM;
        join(text, rest, length, flags);
    }

    /** Extends the cluster at {@code start} over everything that belongs to it, and returns its end. */
    private static int extend(char[] text, int start, int length, int baseKind, byte[] flags) {
        int previous = Character.codePointAt(text, start, length);
        int end = start + Character.charCount(previous);
        int visibleEnd = end;
        boolean takesMarks = baseKind != Unicode.SPACE && previous != Unicode.OBJECT && !Invisible.is(previous);
        boolean linked = baseKind == Unicode.LINKER;
        while (takesMarks && end < length) {
            int next = Character.codePointAt(text, end, length);
            int kind = Unicode.kind(next);
            boolean belongs =
                    switch (kind) {
                        case Unicode.MARK, Unicode.LINKER -> true;
                        case Unicode.EMOJI -> baseKind == Unicode.EMOJI && previous == Unicode.JOINER;
                        case Unicode.REGIONAL -> baseKind == Unicode.REGIONAL && end == start + 2;
                        default -> linked && Unicode.isLetter(next) && !Invisible.is(next);
                    };
            if (!belongs) {
                break;
            }
            linked = kind == Unicode.LINKER || (linked && kind == Unicode.MARK && next != Unicode.NON_JOINER);
            previous = next;
            end += Character.charCount(next);
            visibleEnd = Invisible.is(next) ? visibleEnd : end;
        }
        for (int at = start + 1; at < end; at++) {
            // A joiner or a selector at the end can be passed over, unless it asks for a half form.
            flags[at] = (byte) (at >= visibleEnd && !linked && !Character.isLowSurrogate(text[at]) ? SEAM : 0);
        }
        return end;
    }

    private static void join(char[] text, int from, int length, byte[] flags) {
        int open = -1; // The end of the last character that is not transparent, if it would join the next.
        for (int at = from, after; at < length; at = after) {
            int codePoint = Character.codePointAt(text, at, length);
            int properties = Unicode.properties(codePoint);
            after = at + Character.charCount(codePoint);
            if ((properties & Unicode.TRANSPARENT) == 0) {
                while (open >= 0 && open <= at && (properties & Unicode.JOINS_PREVIOUS) != 0) {
                    flags[open++] |= JOINED;
                }
                open = (properties & Unicode.JOINS_NEXT) != 0 ? after : -1;
            }
        }
    }

    /** The form that the text between two places takes: 1 if it joins what is before it, plus 2 if what is after. */
    public static int form(byte[] flags, int from, int to) {
        return (flags[from] & JOINED) / JOINED + (flags[to] & JOINED) / JOINED * 2;
    }
}
