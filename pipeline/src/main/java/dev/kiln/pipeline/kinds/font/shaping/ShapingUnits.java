package dev.kiln.pipeline.kinds.font.shaping;

import static dev.kiln.pack.internal.text.Unicode.*;
import static org.lwjgl.util.harfbuzz.HarfBuzz.HB_SCRIPT_ARABIC;
import static org.lwjgl.util.harfbuzz.HarfBuzz.HB_SCRIPT_BENGALI;
import static org.lwjgl.util.harfbuzz.HarfBuzz.HB_SCRIPT_HANGUL;
import static org.lwjgl.util.harfbuzz.OpenType.HB_OT_TAG_GSUB;

import com.ibm.icu.lang.UScript;
import dev.kiln.pipeline.kinds.font.face.Face;
import dev.kiln.pipeline.kinds.font.face.Faces;
import dev.kiln.pipeline.kinds.font.face.Glyph;
import dev.kiln.pipeline.kinds.font.face.HarfBuzzFont;
import dev.kiln.pipeline.kinds.font.face.HarfBuzzFont.Placed;
import dev.kiln.pipeline.kinds.font.face.UnicodeProperties;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Lists the small pieces that a font holds so that it can lay out text which the bake never saw, such as a player's
 * name.
 */
final class ShapingUnits {
    private static final int LONGEST_LIGATURE = 4;

    /**
     * The most characters whose pairs are all tried, and also the most ligatures of one length and the most joined
     * pairs that are kept. Words in the known texts get their ligatures regardless.
     */
    private static final int MOST_LIGATING = 256;

    /** Enough for Arabic, Persian and Urdu together. */
    private static final int MOST_JOINING = 96;

    private final Faces faces;
    private final SortedMap<Integer, Glyph> characters;
    private final Map<Face, Boolean> joinsLevel = new HashMap<>();

    ShapingUnits(Faces faces, SortedMap<Integer, Glyph> characters) {
        this.faces = faces;
        this.characters = characters;
    }

    /** What the font's characters can make: each letter with each mark, the decomposed letters, and the ligatures. */
    SortedSet<String> combinations() {
        SortedSet<String> texts = new TreeSet<>();
        int[] marks = matching(c -> isMark(c));
        int[] alefs = matching(c -> kind(c) == ALEF);
        for (int base : matching(c -> isLetter(c) && !isMark(c))) {
            String letter = Character.toString(base);
            if (UnicodeProperties.script(base) != HB_SCRIPT_HANGUL
                    && !UnicodeProperties.decomposed(base).equals(letter)) {
                texts.add(UnicodeProperties.decomposed(base));
            }
            IntStream.of(marks)
                    .filter(mark -> UScript.hasScript(mark, UScript.getScript(base)))
                    .forEach(mark -> texts.add(letter + Character.toString(mark)));
            IntStream.of(alefs)
                    .filter(alef -> kind(base) == LAM)
                    .forEach(alef -> texts.add(letter + Character.toString(alef)));
        }
        faces.list().forEach(face -> texts.addAll(ligatures(face)));
        texts.addAll(joinedPairs());
        return texts;
    }

    /** A unit in each direction and each joining form that it may be needed in. */
    List<TextPiece> uses(String unit) {
        int first = unit.codePointAt(0);
        int last = unit.codePoints()
                .filter(c -> (properties(c) & TRANSPARENT) == 0)
                .reduce(first, (earlier, later) -> later);
        int joins = !canBeJoined(first)
                ? 0
                : ((properties(first) & JOINS_PREVIOUS) != 0 ? 1 : 0) | ((properties(last) & JOINS_NEXT) != 0 ? 2 : 0);
        List<Boolean> directions = isLetter(first) ? List.of(isRightToLeft(first)) : List.of(false, true);
        List<TextPiece> uses = new ArrayList<>();
        for (boolean rightToLeft : directions) {
            for (int form = 0; form < 4; form++) {
                if ((form & ~joins) == 0) {
                    uses.add(TextPiece.of(unit, rightToLeft).inForm(form));
                }
            }
        }
        return uses;
    }

    /**
     * Whether a word can be put together from the four forms of its letters. Syriac and Mongolian have more forms than
     * those, and in Nastaliq each letter starts where the last one ended, above the baseline.
     */
    private boolean canBeJoined(int letter) {
        int script = UnicodeProperties.script(letter);
        Glyph glyph = characters.get(letter);
        return glyph != null
                && (script == HB_SCRIPT_BENGALI
                        || ((script == HB_SCRIPT_ARABIC || script == UnicodeProperties.ANY_SCRIPT)
                                && joinsLevel.computeIfAbsent(glyph.face(), this::joinsOnTheBaseline)));
    }

    /**
     * Whether a face joins Arabic letters on the baseline. Most typefaces stack only a few letters, while a sloping one
     * raises the first of almost any three.
     */
    private boolean joinsOnTheBaseline(Face face) {
        List<Integer> letters = "بسعفقكمنهي"
                .codePoints()
                .filter(letter -> face.glyphIndex(letter) != Face.NO_GLYPH)
                .boxed()
                .toList();
        long lifted = letters.stream()
                .map(letter ->
                        faces.shaping(face).shape(new int[] {letter, letter, letter}, HB_SCRIPT_ARABIC, true, ""))
                .filter(word -> word.stream().anyMatch(each -> each.advance() != 0 && each.y() != 0))
                .count();
        return 2 * lifted <= letters.size();
    }

    /** Finds the sequences of characters that become one glyph, by extending known ones at both ends. */
    private Set<String> ligatures(Face face) {
        HarfBuzzFont font = faces.shaping(face);
        BitSet ligating = font.glyphsOf(
                HB_OT_TAG_GSUB,
                Stream.concat(Stream.of("liga", "clig", "rlig"), faces.featuresTurnedOn().stream())
                        .toList());
        List<String> parts = characters.entrySet().stream()
                .filter(each -> each.getValue().face() == face
                        && ligating.get(each.getValue().index()))
                .map(Map.Entry::getKey)
                .filter(c -> !isMark(c) && !isRightToLeft(c) && (properties(c) & JOINS_PREVIOUS) == 0)
                .limit(MOST_LIGATING)
                .map(Character::toString)
                .toList();
        Set<String> found = new TreeSet<>();
        List<String> shorter = parts;
        for (int length = 2; length <= LONGEST_LIGATURE; length++) {
            shorter = shorter.stream()
                    .flatMap(text -> parts.stream().flatMap(part -> Stream.of(text + part, part + text)))
                    .distinct()
                    .filter(text -> shape(font, text).size() == 1)
                    .limit(MOST_LIGATING)
                    .toList();
            found.addAll(shorter);
        }
        return found;
    }

    /**
     * Finds the pairs of Arabic letters whose glyphs differ from their usual joining forms. A calligraphic typeface has
     * thousands of them. None are kept in that case, since its plain forms also join correctly.
     */
    private List<String> joinedPairs() {
        List<Integer> letters = IntStream.of(matching(c -> UnicodeProperties.script(c) == HB_SCRIPT_ARABIC
                        && (properties(c) & JOINS_PREVIOUS) != 0
                        && canBeJoined(c)))
                .limit(MOST_JOINING)
                .boxed()
                .toList();
        List<String> pairs = letters.stream()
                .filter(first -> (properties(first) & JOINS_NEXT) != 0)
                .flatMap(first -> letters.stream()
                        .filter(second -> differTogether(first, second))
                        .map(second -> Character.toString(first) + Character.toString(second)))
                .limit(MOST_LIGATING + 1)
                .toList();
        return pairs.size() > MOST_LIGATING ? List.of() : pairs;
    }

    private boolean differTogether(int first, int second) {
        HarfBuzzFont font =
                faces.shaping(Objects.requireNonNull(characters.get(first)).face());
        for (int before : new int[] {NON_JOINER, JOINER}) {
            for (int after : new int[] {NON_JOINER, JOINER}) {
                List<Integer> apart = new ArrayList<>(glyphs(font, JOINER, second, after));
                apart.addAll(glyphs(font, before, first, JOINER));
                if (!apart.equals(glyphs(font, before, first, second, after))) {
                    return true;
                }
            }
        }
        return false;
    }

    private static List<Integer> glyphs(HarfBuzzFont font, int... arabic) {
        return font.shape(arabic, HB_SCRIPT_ARABIC, true, "").stream()
                .map(Placed::glyph)
                .toList();
    }

    private static List<Placed> shape(HarfBuzzFont font, String text) {
        return font.shape(text.codePoints().toArray(), UnicodeProperties.script(text), false, "");
    }

    private int[] matching(IntPredicate wanted) {
        return characters.keySet().stream().mapToInt(c -> c).filter(wanted).toArray();
    }
}
