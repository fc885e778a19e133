package dev.kiln.world.internal.text;

/**
 * Text in the words of a row.
 *
 * <pre>
 * 0 the text's hash code   1 its length   2 two chars to a word, then zeros
 * </pre>
 */
public final class PackedText {
    private static final int HASH = 0;
    private static final int LENGTH = 1;
    private static final int CHARS = 2;

    private PackedText() {}

    public static int wordsFor(int length) {
        return CHARS + (length + 1) / 2;
    }

    public static int length(int[] words, int at) {
        return words[at + LENGTH];
    }

    static int hash(int[] words, int at) {
        return words[at + HASH];
    }

    /** Fills all the words of a field that holds up to {@code longest} chars. */
    public static void encode(String text, int longest, int[] words, int at) {
        words[at + HASH] = text.hashCode();
        words[at + LENGTH] = text.length();
        for (int i = 0; i < longest; i += 2) {
            words[at + CHARS + i / 2] = charOrZero(text, i) | charOrZero(text, i + 1) << 16;
        }
    }

    private static int charOrZero(String text, int index) {
        return index < text.length() ? text.charAt(index) : 0;
    }

    public static String decode(int[] words, int at) {
        var chars = new char[words[at + LENGTH]];
        for (int i = 0; i < chars.length; i++) {
            chars[i] = charAt(words, at, i);
        }
        return new String(chars);
    }

    static boolean holds(int[] words, int at, String text) {
        boolean same = words[at + HASH] == text.hashCode() && words[at + LENGTH] == text.length();
        for (int i = 0; same && i < text.length(); i++) {
            same = charAt(words, at, i) == text.charAt(i);
        }
        return same;
    }

    private static char charAt(int[] words, int at, int index) {
        return (char) (words[at + CHARS + index / 2] >>> index % 2 * 16);
    }
}
