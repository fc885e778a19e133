package dev.kiln.pack.internal.text;

import java.util.Arrays;

/**
 * The character properties that layout needs. The platforms' own tables differ from each other, and lack joining types.
 *
 * <p>A character's properties are one of the bidirectional classes, plus joining bits, plus one of the kinds.
 */
public final class Unicode {
    // The bidirectional classes, by their names in UAX #9. Their order is used in ranges.
    public static final int L = 0;
    public static final int R = 1;
    public static final int AL = 2;
    public static final int EN = 3;
    public static final int AN = 4;
    public static final int ES = 5;
    public static final int ET = 6;
    public static final int CS = 7;
    public static final int NSM = 8;
    public static final int ON = 9;
    public static final int B = 10;
    public static final int S = 11;
    public static final int WS = 12;
    public static final int LRI = 13;
    public static final int RLI = 14;
    public static final int FSI = 15;
    public static final int PDI = 16;
    public static final int BN = 17;
    public static final int LRE = 18;
    public static final int RLE = 19;
    public static final int LRO = 20;
    public static final int RLO = 21;
    public static final int PDF = 22;

    public static final int JOINS_PREVIOUS = 1 << 5;
    public static final int JOINS_NEXT = 1 << 6;

    /** The characters on its two sides join as if it were not there. */
    public static final int TRANSPARENT = 1 << 7;

    public static final int SPACE = 1 << 8;

    /** Belongs to the character before it. */
    public static final int MARK = 2 << 8;

    /** A mark that also ties the next letter to its cluster, as a virama does. */
    public static final int LINKER = 3 << 8;

    public static final int EMOJI = 4 << 8;

    /** One of the two letters of a flag. */
    public static final int REGIONAL = 5 << 8;

    /** Arabic must write a lam and a following alef as one shape. */
    public static final int LAM = 6 << 8;

    public static final int ALEF = 7 << 8;

    public static final char NON_JOINER = '\u200C';
    public static final char JOINER = '\u200D';

    /** Stands in the text for a picture. */
    public static final char OBJECT = '\uFFFC';

    private static final int CLASS_MASK = 0x1F;
    private static final int KIND_MASK = 7 << 8;
    private static final int PROPERTY_BITS = 11;
    private static final int PROPERTY_MASK = (1 << PROPERTY_BITS) - 1;

    /**
     * Each element has a range's first code point in its high bits and its properties below, offset so that it sorts as
     * signed.
     */
    private static final int[] RANGES = decode();

    private Unicode() {}

    public static int properties(int codePoint) {
        int found = Arrays.binarySearch(RANGES, key(codePoint, PROPERTY_MASK));
        return RANGES[found < 0 ? -found - 2 : found] & PROPERTY_MASK;
    }

    public static int bidiClass(int codePoint) {
        return properties(codePoint) & CLASS_MASK;
    }

    /** One of the kinds, or 0. */
    public static int kind(int codePoint) {
        return kindIn(properties(codePoint));
    }

    static int kindIn(int properties) {
        return properties & KIND_MASK;
    }

    public static boolean isMark(int codePoint) {
        int kind = kind(codePoint);
        return kind == MARK || kind == LINKER;
    }

    /** Whether it has a direction of its own, as the letters of every script do. */
    public static boolean isLetter(int codePoint) {
        return bidiClass(codePoint) <= AL;
    }

    public static boolean isRightToLeft(int codePoint) {
        int bidiClass = bidiClass(codePoint);
        return bidiClass == R || bidiClass == AL;
    }

    /** The number of the pair that a bracket is of, times two, plus one if it closes; or -1. */
    static int bracket(char c) {
        // These two are canonically equal to the angle brackets of CJK.
        return UnicodeData.BRACKETS.indexOf(c == '\u2329' ? '\u3008' : c == '\u232A' ? '\u3009' : c);
    }

    private static int key(int codePoint, int properties) {
        return (codePoint << PROPERTY_BITS | properties) + Integer.MIN_VALUE;
    }

    private static int[] decode() {
        String data = UnicodeData.RANGES;
        int[] ranges = new int[data.length()];
        int count = 0;
        for (int at = 0, first = 0; at < data.length(); ) {
            ranges[count++] = key(first, UnicodeData.PROPERTIES[data.charAt(at++) - UnicodeData.FIRST_LETTER]);
            int length = 0;
            while (at < data.length() && data.charAt(at) <= '9') {
                length = 10 * length + data.charAt(at++) - '0';
            }
            first += Math.max(1, length);
        }
        return Arrays.copyOf(ranges, count);
    }
}
