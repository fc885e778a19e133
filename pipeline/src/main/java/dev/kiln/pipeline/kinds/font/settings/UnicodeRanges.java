package dev.kiln.pipeline.kinds.font.settings;

import static java.util.Map.entry;

import dev.kiln.pack.internal.spelling.Spelling;
import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.baker.Values;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The values of {@code font.ranges}: a name, or code points as CSS writes them. */
public final class UnicodeRanges {
    static final List<String> DEFAULT = List.of("latin1", "punctuation");

    /** Every character of the font itself, its fallbacks aside. */
    public static final String ALL = "all";

    private static final Pattern RANGE =
            Pattern.compile("(?i)(?:U\\+|0x)([0-9A-F]{1,6})(?:(?:-|\\.\\.)(?:U\\+|0x)?([0-9A-F]{1,6}))?");

    private static final Map<String, String> NAMED = new TreeMap<>(Map.ofEntries(
            entry(ALL, ""),
            entry("ascii", "U+20-7E"),
            entry("latin1", "U+20-7E U+A0-FF"),
            entry("latin-extended", "U+100-17F U+218-21B"),
            entry("vietnamese", "U+102-103 U+110-111 U+128-129 U+168-169 U+1A0-1A1 U+1AF-1B0 U+1EA0-1EF9 U+20AB"),
            entry("greek", "U+384-38A U+38C U+38E-3A1 U+3A3-3CE"),
            entry("cyrillic", "U+400-45F U+490-491 U+2116"),
            entry("hebrew", "U+5BE U+5D0-5EA U+5F3-5F4"),
            entry("arabic", "U+60C U+61B U+61F U+621-63A U+640-652 U+660-669"),
            entry("persian", "U+67E U+686 U+698 U+6A9 U+6AF U+6CC U+6F0-6F9"),
            entry("thai", "U+E01-E3A U+E3F-E4D U+E50-E59"),
            entry("kana", "U+3001-3003 U+3005 U+3008-3011 U+301C U+3041-3096 U+30A1-30FC U+FF01 U+FF08-FF09 U+FF1F"),
            entry(
                    "punctuation",
                    "U+2010-2011 U+2013-2014 U+2018-201A U+201C-201E U+2020-2022 U+2026 U+2030 U+2039-203A U+20AC"
                            + " U+2122 U+2212")));

    private UnicodeRanges() {}

    static String checked(Object value) {
        String range = Values.text(value);
        codePoints(range);
        return range;
    }

    /** Formats code points as ranges, in the syntax of the setting. */
    public static List<String> describe(BitSet codePoints) {
        List<String> ranges = new ArrayList<>();
        for (int first = codePoints.nextSetBit(0), end; first >= 0; first = codePoints.nextSetBit(end)) {
            end = codePoints.nextClearBit(first);
            ranges.add(String.format(Locale.ROOT, end == first + 1 ? "U+%04X" : "U+%04X-%04X", first, end - 1));
        }
        return ranges;
    }

    public static BitSet codePoints(String range) {
        BitSet codePoints = new BitSet();
        if (range.equals(ALL)) {
            return codePoints;
        }
        for (String part : NAMED.getOrDefault(range, range).split(" ", -1)) {
            Matcher matcher = RANGE.matcher(part);
            if (!matcher.matches()) {
                String all = "use \"U+0400-04FF\" or one of " + String.join(", ", NAMED.keySet());
                throw new BakeException("cannot be \"" + range + "\"", Spelling.suggest(range, NAMED.keySet(), all));
            }
            int first = Integer.parseInt(matcher.group(1), 16);
            int last = matcher.group(2) == null ? first : Integer.parseInt(matcher.group(2), 16);
            if (last < first || last > Character.MAX_CODE_POINT) {
                throw Values.refusal(range, "a range that rises, and ends by U+10FFFF");
            }
            codePoints.set(first, last + 1);
        }
        return codePoints;
    }
}
