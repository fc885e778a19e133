package dev.kiln.pack.font;

import dev.kiln.pack.font.RichText.Tag;
import dev.kiln.pack.internal.text.Bidi;
import dev.kiln.pack.internal.text.Clusters;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The text of a layout with the data of each char, in arrays that are reused from one text to the next. A cell is the
 * unit of placement: a cluster, or a ligature of several. Its measures are stored at its first char, in texels of the
 * layout's own font.
 */
final class Cells {
    /** A flag beside those of {@link Clusters}: this char belongs to the same cell as the previous one. */
    static final int INNER = 8;

    /** A word starts here, in a script that writes no spaces. */
    static final int WORD = 16;

    private static final int INITIAL_CAPACITY = 256;

    int length;
    char[] chars = {};
    byte[] flags = {};
    float[] advances = {};

    /** The kerning between each cell and the one before it in the text. */
    float[] gaps = {};

    /** The left side of each cell, from the left of its line. */
    float[] lefts = {};

    Bidi bidi = new Bidi(0);

    /** Whether the text was a {@link RichText}. Only then do the next three hold anything. */
    boolean rich;

    int[] colors = {};

    @Nullable
    Tag[] tags = {};

    /** The font that each char was shaped in, since a tag's may be replaced. */
    Font[] fonts = {};

    Cells() {
        grow(INITIAL_CAPACITY);
    }

    int capacity() {
        return advances.length;
    }

    /** Takes a copy of the text. */
    void load(CharSequence text) {
        length = text.length();
        if (length > capacity()) {
            grow(Math.max(length, 2 * capacity()));
        }
        if (text instanceof String string) {
            string.getChars(0, length, chars, 0);
        } else {
            for (int at = 0; at < length; at++) {
                chars[at] = text.charAt(at);
            }
        }
        chars[length] = 0;
        rich = text instanceof RichText;
        if (text instanceof RichText styled) {
            styled.copyStyles(colors, tags);
        }
    }

    /** Finds the clusters and the directions of the text, and the font of each char. */
    void analyse(Font font, Direction direction) {
        Clusters.find(chars, length, flags);
        if (font.runs() == null) {
            bidi.clear();
        } else {
            bidi.resolve(chars, length, direction.level());
        }
        Arrays.fill(advances, 0, length, 0);
        Arrays.fill(gaps, 0, length, 0);
        for (int at = 0; rich && at < length; at++) {
            fonts[at] = currentFont(at, font);
        }
    }

    /** Whether the font of a tag has been replaced since {@link #analyse}. */
    boolean hasStaleFont(Font font) {
        for (int at = 0; rich && at < length; at++) {
            if (fonts[at] != currentFont(at, font)) {
                return true;
            }
        }
        return false;
    }

    private Font currentFont(int at, Font font) {
        Tag tag = tags[at];
        return tag == null || tag.font() == null ? font : tag.font().get();
    }

    boolean has(int at, int flag) {
        return (flags[at] & flag) != 0;
    }

    int codePoint(int at) {
        return Character.isHighSurrogate(chars[at]) ? Character.codePointAt(chars, at, length) : chars[at];
    }

    @Nullable
    Tag tag(int at) {
        return rich ? tags[at] : null;
    }

    /** The font of a char, given the layout's own. */
    Font font(int at, Font own) {
        return rich ? fonts[at] : own;
    }

    private void grow(int capacity) {
        chars = new char[capacity + 1];
        flags = new byte[capacity + 1];
        advances = new float[capacity];
        gaps = new float[capacity];
        lefts = new float[capacity];
        bidi = new Bidi(capacity);
        colors = new int[capacity];
        tags = new Tag[capacity];
        fonts = new Font[capacity];
    }
}
