package dev.kiln.pack.internal.text;

/**
 * Finds and hashes the words from which a font guesses a text's language. A word is a sequence of letters and their
 * marks.
 */
public final class Words {
    private Words() {}

    /** The end of the word at {@code start}, which is {@code start} itself if none is there. */
    public static int end(char[] text, int start, int length) {
        int end = start;
        while (end < length) {
            int codePoint = Character.codePointAt(text, end, length);
            if (!Unicode.isLetter(codePoint) && !Unicode.isMark(codePoint)) {
                break;
            }
            end += Character.charCount(codePoint);
        }
        return end;
    }

    /** The 32-bit FNV-1a hash, a char at a time. */
    public static int hash(char[] text, int from, int to) {
        int hash = 0x811C9DC5;
        for (int at = from; at < to; at++) {
            hash = (hash ^ text[at]) * 0x01000193;
        }
        return hash;
    }
}
