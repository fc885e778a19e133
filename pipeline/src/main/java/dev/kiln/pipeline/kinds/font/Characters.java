package dev.kiln.pipeline.kinds.font;

import dev.kiln.pack.internal.layout.Invisible;
import dev.kiln.pipeline.baker.BakeContext;
import dev.kiln.pipeline.baker.Location;
import dev.kiln.pipeline.baker.Settings;
import dev.kiln.pipeline.baker.SourceFile;
import dev.kiln.pipeline.kinds.strings.PropertiesFile;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Chooses the characters of a font, and the face that each comes from. */
final class Characters {
    private static final int MISSING_SHOWN = 64;
    private static final int SOFT_HYPHEN = 0xAD;
    private static final int BLANK_BRAILLE = 0x2800;

    private final BitSet wanted = new BitSet();

    /** The wanted characters that the user named, and so will miss. The default ranges are only an offer. */
    private final BitSet asked = new BitSet();

    private final List<Face> faces;
    private final Location where;
    private final BakeContext context;

    /** @param faces the font's own, then its fallbacks */
    Characters(List<Face> faces, Settings settings, BakeContext context) {
        this.faces = faces;
        this.where = faces.get(0).file().whole();
        this.context = context;
        for (String range : settings.get(FontSettings.RANGES)) {
            wanted.or(range.equals(Ranges.ALL) ? faces.get(0).codePoints() : Ranges.codePoints(range));
            if (settings.isSet(FontSettings.RANGES)) {
                Ranges.codePoints(range).stream().filter(Unicode::isAssigned).forEach(asked::set);
            }
        }
        settings.get(FontSettings.CHARACTERS).forEach(this::ask);
        settings.get(FontSettings.STRINGS).forEach(this::askForFiles);
        wanted.set(' ');
        if (wanted.get(SOFT_HYPHEN)) {
            wanted.set('-'); // The layout draws this where a line ends at a soft hyphen.
        }
    }

    /** The glyph of each character that some face has. Warns of the others. */
    SortedMap<Integer, Glyph> find(String fontName, Predicate<Glyph> hasInk) {
        SortedMap<Integer, Glyph> found = new TreeMap<>();
        BitSet missing = new BitSet();
        wanted.stream().filter(codePoint -> !Invisible.is(codePoint)).forEach(codePoint -> {
            for (Face face : faces) {
                Glyph glyph = new Glyph(face, face.glyphIndex(codePoint));
                if (glyph.index() != Face.NO_GLYPH && (!needsInk(codePoint) || hasInk.test(glyph))) {
                    found.put(codePoint, glyph);
                    return;
                }
            }
            // The layout makes up a space that a font lacks.
            missing.set(codePoint, asked.get(codePoint) && !Character.isSpaceChar(codePoint));
        });
        if (!missing.isEmpty()) {
            warnOfMissing(fontName, missing);
        } else if (asked.isEmpty() && found.keySet().stream().allMatch(Character::isSpaceChar)) {
            context.warn(
                    where,
                    "'" + fontName + "' has no visible character, so all text would be drawn as placeholders",
                    "set font.ranges = \"all\", or name the font's characters in font.ranges");
        }
        return found;
    }

    /** Unfinished fonts give blank glyphs for letters that they lack, and colour fonts for their pictures. */
    private static boolean needsInk(int codePoint) {
        return Unicode.isLetterDigitOrPicture(codePoint) && codePoint != BLANK_BRAILLE;
    }

    private void ask(String text) {
        text.codePoints().forEach(codePoint -> {
            wanted.set(codePoint);
            asked.set(codePoint);
        });
    }

    private void askForFiles(String pattern) {
        List<SourceFile> files = context.findAll(pattern);
        if (files.isEmpty()) {
            context.warn(
                    where,
                    "\"" + pattern + "\" in font.strings matches no file",
                    "write it as assets are named, below their source folder");
        }
        for (SourceFile file : files) {
            if (file.extension().equals(PropertiesFile.EXTENSION)) {
                PropertiesFile.read(file).forEach(property -> ask(property.text()));
            } else {
                ask(file.text());
            }
        }
    }

    private void warnOfMissing(String fontName, BitSet missing) {
        int count = missing.cardinality();
        String list = missing.stream()
                .limit(MISSING_SHOWN)
                .mapToObj(Characters::describe)
                .collect(Collectors.joining(", "));
        context.warn(
                where,
                "no font has " + count + " of the characters of '" + fontName + "', which will be drawn as a box: "
                        + list + (count > MISSING_SHOWN ? " and " + (count - MISSING_SHOWN) + " more" : ""),
                "add a font that has them to font.fallback");
    }

    static String describe(int codePoint) {
        String number = String.format(Locale.ROOT, "U+%04X", codePoint);
        int type = Character.getType(codePoint);
        boolean printable = type != Character.SURROGATE && type != Character.PRIVATE_USE;
        return printable ? Character.toString(codePoint) + " (" + number + ")" : number;
    }
}
