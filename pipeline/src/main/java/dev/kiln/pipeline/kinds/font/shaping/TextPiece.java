package dev.kiln.pipeline.kinds.font.shaping;

import dev.kiln.pack.internal.layout.FontLayout;
import dev.kiln.pack.internal.text.Clusters;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** Text of one direction, with the cluster boundaries and cursive joins that the layout will find in it. */
final class TextPiece {
    private final String text;
    private final byte[] flags;
    private final boolean rightToLeft;
    private final BitSet words;

    private TextPiece(String text, byte[] flags, boolean rightToLeft, BitSet words) {
        this.text = text;
        this.flags = flags;
        this.rightToLeft = rightToLeft;
        this.words = words;
    }

    /** Text that joins nothing outside it. */
    static TextPiece of(String text, boolean rightToLeft) {
        byte[] flags = new byte[text.length() + 1];
        Clusters.find(text.toCharArray(), text.length(), flags);
        return new TextPiece(text, flags, rightToLeft, new BitSet());
    }

    /** The same text in another {@linkplain Clusters#form form}. */
    TextPiece inForm(int form) {
        byte[] joined = flags.clone();
        joined[0] = (byte) (joined[0] & ~Clusters.JOINED | (form & 1) * Clusters.JOINED);
        joined[length()] = (byte) (joined[length()] & ~Clusters.JOINED | (form >> 1) * Clusters.JOINED);
        return new TextPiece(text, joined, rightToLeft, words);
    }

    TextPiece withDirection(boolean backwards) {
        return new TextPiece(text, flags, backwards, words);
    }

    /** The same text, with words that start at these chars although no space is before them. */
    TextPiece withWords(BitSet starts) {
        return new TextPiece(text, flags, rightToLeft, starts);
    }

    TextPiece slice(int from, int to) {
        return new TextPiece(
                text.substring(from, to), Arrays.copyOfRange(flags, from, to + 1), rightToLeft, words.get(from, to));
    }

    String text() {
        return text;
    }

    int length() {
        return text.length();
    }

    boolean isRightToLeft() {
        return rightToLeft;
    }

    BitSet words() {
        return words;
    }

    boolean has(int at, int flag) {
        return (flags[at] & flag) != 0;
    }

    /** The next place after {@code at} that has all these flags. */
    int next(int at, int wanted) {
        int next = at + 1;
        while (next < length() && (flags[next] & wanted) != wanted) {
            next++;
        }
        return next;
    }

    /**
     * Returns the end of the shortest text from {@code at} that can be shaped alone: a cluster, or a lam with its alef.
     */
    int unitEnd(int at) {
        return next(at, Clusters.START | Clusters.SEAM);
    }

    List<TextPiece> units() {
        List<TextPiece> units = new ArrayList<>();
        for (int at = 0; at < length(); at = unitEnd(at)) {
            units.add(slice(at, unitEnd(at)));
        }
        return units;
    }

    int form(int from, int to) {
        return Clusters.form(flags, from, to);
    }

    /** Returns the context bit, by direction and joining form, that a run needs to be used for a part of this text. */
    int context(int from, int to) {
        return FontLayout.context(form(from, to), rightToLeft);
    }
}
