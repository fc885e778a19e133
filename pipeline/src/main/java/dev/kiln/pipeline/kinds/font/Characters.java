package dev.kiln.pipeline.kinds.font;

import static dev.kiln.pack.internal.text.Unicode.OBJECT;

import dev.kiln.pack.internal.layout.Invisible;
import dev.kiln.pipeline.baker.BakeContext;
import dev.kiln.pipeline.baker.Location;
import dev.kiln.pipeline.baker.Settings;
import dev.kiln.pipeline.kinds.font.face.Face;
import dev.kiln.pipeline.kinds.font.face.Glyph;
import dev.kiln.pipeline.kinds.font.face.UnicodeProperties;
import dev.kiln.pipeline.kinds.font.settings.FontSettings;
import dev.kiln.pipeline.kinds.font.settings.UnicodeRanges;
import dev.kiln.pipeline.kinds.font.shaping.FontTexts;
import java.util.BitSet;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;

/** Chooses the characters of a font, and the face that each comes from. */
final class Characters {
    private static final int SOFT_HYPHEN = 0xAD;
    private static final int BLANK_BRAILLE = 0x2800;

    private final BitSet wanted = new BitSet();

    /**
     * The characters that the user named, which get a warning if they are missing. Those of the default ranges get
     * none.
     */
    private final BitSet named = new BitSet();

    private final List<Face> faces;
    private final FontTexts texts;
    private final boolean takesAllTables;

    /** @param faces the font's own, then its fallbacks */
    Characters(List<Face> faces, FontTexts texts, Settings settings) {
        this.faces = faces;
        this.texts = texts;
        takesAllTables = !settings.isSet(FontSettings.STRINGS);
        for (String range : settings.get(FontSettings.RANGES)) {
            wanted.or(range.equals(UnicodeRanges.ALL) ? faces.get(0).codePoints() : UnicodeRanges.codePoints(range));
            if (settings.isSet(FontSettings.RANGES)) {
                UnicodeRanges.codePoints(range).stream()
                        .filter(UnicodeProperties::isAssigned)
                        .forEach(named::set);
            }
        }
        texts.others().forEach(text -> text.codePoints().forEach(named::set));
        texts.all().forEach(text -> text.text()
                .codePoints()
                .filter(codePoint -> codePoint != OBJECT)
                .forEach(wanted::set));
        wanted.set(' ');
        if (wanted.get(SOFT_HYPHEN)) {
            wanted.set('-'); // The layout draws this where a line ends at a soft hyphen.
        }
    }

    /** The glyph of each character that some face has. */
    SortedMap<Integer, Glyph> find(Predicate<Glyph> hasInk) {
        SortedMap<Integer, Glyph> found = new TreeMap<>();
        wanted.stream().filter(codePoint -> !Invisible.is(codePoint)).forEach(codePoint -> faces.stream()
                .map(face -> new Glyph(face, face.glyphIndex(codePoint)))
                .filter(glyph -> glyph.index() != Face.NO_GLYPH && (!needsInk(codePoint) || hasInk.test(glyph)))
                .findFirst()
                .ifPresent(glyph -> found.put(codePoint, glyph)));
        return found;
    }

    /** Warns of what was wanted and is not among the characters that are drawn. */
    void report(String fontName, BitSet drawn, BakeContext context) {
        Location where = faces.get(0).file().whole();
        Coverage.checkNamed(named, drawn, fontName, where, context);
        if (!takesAllTables || !texts.strings().isEmpty()) {
            Coverage.contribute(drawn, takesAllTables, context);
        }
        if (!takesAllTables) {
            Coverage.checkStrings(texts.strings(), drawn, "'" + fontName + "' lacks", context);
        }
        boolean namedNothing =
                named.isEmpty() && (takesAllTables || texts.strings().isEmpty());
        if (namedNothing && drawn.stream().allMatch(Character::isSpaceChar)) {
            context.warn(
                    where,
                    "'" + fontName + "' has no visible character, so all text would be drawn as placeholders",
                    "set font.ranges = \"all\", or name the font's characters in font.ranges");
        }
    }

    /**
     * Whether a blank glyph counts as missing. Unfinished fonts have blanks for absent letters, and colour fonts for
     * pictures.
     */
    private static boolean needsInk(int codePoint) {
        return UnicodeProperties.isLetterDigitOrPicture(codePoint) && codePoint != BLANK_BRAILLE;
    }
}
