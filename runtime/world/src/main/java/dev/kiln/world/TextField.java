package dev.kiln.world;

import dev.kiln.pack.level.Value;

/** Short text, such as an asset's name. It lies in the row itself, so each entity pays for the longest. */
public final class TextField extends Field {
    // Its words: the text's hash code, its length, then two chars to a word.
    static final int HASH = 0;
    private static final int LENGTH = 1;
    private static final int CHARS = 2;

    private final int longest;

    TextField(Component component, String name, int column, int longest) {
        super(component, name, column);
        this.longest = longest;
    }

    /** How many chars it holds at most. */
    public int longest() {
        return longest;
    }

    static int wordsFor(int length) {
        return CHARS + (length + 1) / 2;
    }

    void store(String text, int[] words, int at) {
        if (text.length() > longest) {
            throw refusal("text of at most " + longest + " characters, as it was declared", text);
        }
        words[at + HASH] = text.hashCode();
        words[at + LENGTH] = text.length();
        for (int i = 0; i < longest; i += 2) {
            words[at + CHARS + i / 2] = charOrZero(text, i) | charOrZero(text, i + 1) << 16;
        }
    }

    private static int charOrZero(String text, int index) {
        return index < text.length() ? text.charAt(index) : 0;
    }

    static String decode(int[] words, int at) {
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

    @Override
    void check(int[] words, int at) {
        if (words[at + LENGTH] < 0 || words[at + LENGTH] > longest) {
            throw refusal("at most " + longest + " characters long", words[at + LENGTH]);
        }
        super.check(words, at);
    }

    @Override
    String format(int[] words, int at) {
        return SaveSyntax.quote(decode(words, at));
    }

    @Override
    void parse(String text, int[] words, int at) {
        store(SaveSyntax.unquote(text), words, at);
    }

    @Override
    void assign(Value value, int[] words, int at) {
        store(value.asString(), words, at);
    }
}
