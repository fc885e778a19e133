package dev.kiln.pipeline.kinds.font;

import static com.ibm.icu.lang.UCharacter.getIntPropertyValue;
import static dev.kiln.pack.internal.text.Unicode.*;

import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.lang.UCharacter.BidiPairedBracketType;
import com.ibm.icu.lang.UCharacter.GraphemeClusterBreak;
import com.ibm.icu.lang.UCharacter.IndicSyllabicCategory;
import com.ibm.icu.lang.UCharacter.JoiningGroup;
import com.ibm.icu.lang.UCharacter.JoiningType;
import com.ibm.icu.lang.UProperty;
import com.ibm.icu.lang.UScript;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Makes the runtime's table of character properties from ICU's. */
final class UnicodeTables {
    /** By ICU's number for each class. */
    private static final int[] CLASSES = {
        L, R, EN, ES, ET, AN, CS, B, S, WS, ON, LRE, LRO, AL, RLE, RLO, PDF, NSM, BN, FSI, LRI, RLI, PDI
    };

    private static final char FIRST_LETTER = ':';
    private static final int MONGOLIAN_VOWEL_SEPARATOR = 0x180E;
    private static final int TAMIL_PULLI = 0xBCD;
    private static final int LINE = 110;

    private UnicodeTables() {}

    /** Whether the table must be right for it. Others take the properties of what is before them, which saves room. */
    static boolean matters(int c) {
        return UCharacter.isDefined(c) || UCharacter.hasBinaryProperty(c, UProperty.EXTENDED_PICTOGRAPHIC);
    }

    static int of(int c) {
        return CLASSES[UCharacter.getDirection(c)] | joining(c) | kindOf(c);
    }

    private static int joining(int c) {
        // A Bengali vowel sign has another form at the start of a word, which is asked for as a joining form is.
        if (UScript.getScript(c) == UScript.BENGALI && (UCharacter.isLetter(c) || kindOf(c) != 0)) {
            return kindOf(c) != 0 ? TRANSPARENT : JOINS_PREVIOUS | JOINS_NEXT;
        }
        return switch (getIntPropertyValue(c, UProperty.JOINING_TYPE)) {
            case JoiningType.DUAL_JOINING, JoiningType.JOIN_CAUSING -> JOINS_PREVIOUS | JOINS_NEXT;
            case JoiningType.RIGHT_JOINING -> JOINS_PREVIOUS;
            case JoiningType.LEFT_JOINING -> JOINS_NEXT;
            case JoiningType.TRANSPARENT -> TRANSPARENT;
            // Only where it can matter: scripts with spacing marks do not join, and this keeps their marks one range.
            default ->
                kindOf(c) == MARK && UCharacter.getType(c) == UCharacter.COMBINING_SPACING_MARK ? TRANSPARENT : 0;
        };
    }

    private static int kindOf(int c) {
        int type = UCharacter.getType(c);
        int syllabic = getIntPropertyValue(c, UProperty.INDIC_SYLLABIC_CATEGORY);
        int grapheme = getIntPropertyValue(c, UProperty.GRAPHEME_CLUSTER_BREAK);
        if (type == UCharacter.SPACE_SEPARATOR) {
            return SPACE;
        } else if (c != TAMIL_PULLI
                && List.of(
                                IndicSyllabicCategory.VIRAMA,
                                IndicSyllabicCategory.INVISIBLE_STACKER,
                                IndicSyllabicCategory.CONSONANT_PRECEDING_REPHA,
                                IndicSyllabicCategory.CONSONANT_PREFIXED)
                        .contains(syllabic)) {
            return LINKER;
        } else if (type == UCharacter.COMBINING_SPACING_MARK
                || c == MONGOLIAN_VOWEL_SEPARATOR
                // The voicing signs of half-width kana have a width of their own.
                || (grapheme == GraphemeClusterBreak.EXTEND && type != UCharacter.MODIFIER_LETTER)
                || List.of(
                                GraphemeClusterBreak.SPACING_MARK,
                                GraphemeClusterBreak.ZWJ,
                                GraphemeClusterBreak.V,
                                GraphemeClusterBreak.T)
                        .contains(grapheme)) {
            return MARK;
        } else if (grapheme == GraphemeClusterBreak.REGIONAL_INDICATOR) {
            return REGIONAL;
        } else if (UCharacter.hasBinaryProperty(c, UProperty.EXTENDED_PICTOGRAPHIC)) {
            return EMOJI;
        }
        int group = getIntPropertyValue(c, UProperty.JOINING_GROUP);
        return group == JoiningGroup.LAM ? LAM : group == JoiningGroup.ALEF ? ALEF : 0;
    }

    /** The text of {@code UnicodeData.java}. */
    static String source() {
        List<Integer> palette = new ArrayList<>();
        StringBuilder ranges = new StringBuilder();
        StringBuilder brackets = new StringBuilder();
        for (int first = 0, end; first <= Character.MAX_CODE_POINT; first = end) {
            int properties = of(first);
            end = first + 1;
            while (end <= Character.MAX_CODE_POINT && (!matters(end) || of(end) == properties)) {
                end++;
            }
            if (!palette.contains(properties)) {
                if (FIRST_LETTER + palette.size() == '\\') {
                    palette.add(-1);
                }
                palette.add(properties);
            }
            ranges.append((char) (FIRST_LETTER + palette.indexOf(properties)));
            ranges.append(end - first > 1 ? String.valueOf(end - first) : "");
        }
        for (int c = 0; c <= Character.MAX_VALUE; c++) {
            if (getIntPropertyValue(c, UProperty.BIDI_PAIRED_BRACKET_TYPE) == BidiPairedBracketType.OPEN) {
                brackets.append("\\u%04X\\u%04X".formatted(c, UCharacter.getBidiPairedBracket(c)));
            }
        }
        return """
                package dev.kiln.pack.internal.text;

                /** From the Unicode Character Database, version %s. The pipeline's {@code UnicodeTest} writes this file. */
                final class UnicodeData {
                    static final char FIRST_LETTER = '%s';

                    /** What each letter of the ranges stands for, from the first on. */
                    static final int[] PROPERTIES = {
                        %s
                    };

                    /** All code points in order: a letter for each range, and then its length unless that is 1. */
                    static final String RANGES = "%s";

                    /** Each opening bracket, and then the one that closes it. */
                    static final String BRACKETS = "%s";

                    private UnicodeData() {}
                }
                """.formatted(
                        UCharacter.getUnicodeVersion().getMajor(),
                        FIRST_LETTER,
                        palette.stream().map(String::valueOf).collect(Collectors.joining(", ")),
                        wrapped(ranges, LINE - 30),
                        wrapped(brackets, 6 * 14));
    }

    private static String wrapped(CharSequence text, int width) {
        return String.join("\"\n            + \"", text.toString().split("(?<=\\G.{" + width + "})"));
    }
}
