package dev.kiln.pipeline.kinds.font;

import static dev.kiln.pack.internal.text.Unicode.OBJECT;
import static dev.kiln.pack.internal.text.Unicode.SPACE;
import static dev.kiln.pack.internal.text.Unicode.kind;

import dev.kiln.pack.internal.layout.Invisible;
import dev.kiln.pipeline.baker.BakeContext;
import dev.kiln.pipeline.baker.Location;
import dev.kiln.pipeline.baker.Part;
import dev.kiln.pipeline.kinds.font.shaping.FontTexts;
import dev.kiln.pipeline.kinds.strings.ShownText;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * Reports the characters that would be drawn as a box. Each font must cover what its own settings name. The string
 * tables that fonts take by default need only be covered by all fonts together, since a game may have a font for each
 * script and one for icons.
 */
final class Coverage {
    static final String GROUP = "the characters of all fonts";

    private static final int CHARACTERS_SHOWN = 64;
    private static final int KEYS_SHOWN = 8;
    private static final String REMEDY = "add a font that has them to font.fallback";

    private Coverage() {}

    /** Hands the characters that a font draws to {@link #link}, and whether it took the tables by default. */
    static void contribute(BitSet drawn, boolean byDefault, BakeContext context) {
        byte[] bits = drawn.toByteArray();
        ByteBuffer part = ByteBuffer.allocate(1 + bits.length);
        context.contribute(GROUP, part.put((byte) (byDefault ? 1 : 0)).put(bits).flip());
    }

    static void link(List<Part> fonts, BakeContext context) {
        BitSet drawn = new BitSet();
        fonts.forEach(font -> drawn.or(BitSet.valueOf(font.bytes().position(1))));
        fonts.stream()
                .filter(font -> font.head(1).get() != 0)
                .findFirst()
                .ifPresent(font ->
                        checkStrings(FontTexts.ofAllTables(font.settings(), context), drawn, "no font has", context));
    }

    /** Warns once for each table, at the first string that has such a character. */
    static void checkStrings(List<ShownText> strings, BitSet drawn, String whoLacks, BakeContext context) {
        Map<String, List<ShownText>> tables = new LinkedHashMap<>();
        for (ShownText string : strings) {
            if (!missing(string.texts(), drawn).isEmpty()) {
                tables.computeIfAbsent(string.where().file().name(), first -> new ArrayList<>())
                        .add(string);
            }
        }
        for (List<ShownText> table : tables.values()) {
            BitSet missing = missing(
                    table.stream().flatMap(string -> string.texts().stream()).toList(), drawn);
            String keys = listed(
                    table.stream().map(string -> "'" + string.key() + "'").toList(), KEYS_SHOWN);
            context.warn(
                    table.get(0).where(),
                    whoLacks + " " + missing.cardinality() + " of the characters of " + keys + ", " + boxes(missing),
                    REMEDY + ", or name in font.strings only the tables that are shown");
        }
    }

    static void checkNamed(BitSet named, BitSet drawn, String fontName, Location font, BakeContext context) {
        BitSet missing = new BitSet();
        named.stream().filter(codePoint -> isMissing(codePoint, drawn)).forEach(missing::set);
        if (!missing.isEmpty()) {
            context.warn(
                    font,
                    "no font has " + missing.cardinality() + " of the characters of '" + fontName + "', "
                            + boxes(missing),
                    REMEDY);
        }
    }

    private static BitSet missing(List<String> texts, BitSet drawn) {
        return texts.stream()
                .flatMapToInt(String::codePoints)
                .filter(codePoint -> isMissing(codePoint, drawn))
                .collect(BitSet::new, BitSet::set, BitSet::or);
    }

    /** A missing space is not reported, since the layout supplies one. */
    private static boolean isMissing(int codePoint, BitSet drawn) {
        return !drawn.get(codePoint) && !Invisible.is(codePoint) && codePoint != OBJECT && kind(codePoint) != SPACE;
    }

    private static String boxes(BitSet missing) {
        return "which will be drawn as a box: "
                + listed(missing.stream().mapToObj(Coverage::describe).toList(), CHARACTERS_SHOWN);
    }

    private static String listed(List<String> items, int most) {
        return items.stream().limit(most).collect(Collectors.joining(", "))
                + (items.size() > most ? " and " + (items.size() - most) + " more" : "");
    }

    static String describe(int codePoint) {
        String number = String.format(Locale.ROOT, "U+%04X", codePoint);
        int type = Character.getType(codePoint);
        boolean printable = type != Character.SURROGATE && type != Character.PRIVATE_USE;
        return printable ? Character.toString(codePoint) + " (" + number + ")" : number;
    }
}
