package dev.kiln.pipeline.kinds.font.shaping;

import static dev.kiln.pack.internal.text.Unicode.isRightToLeft;
import static dev.kiln.pipeline.kinds.font.shaping.RunTable.ANY_LANGUAGE;

import dev.kiln.pipeline.baker.BakeContext;
import dev.kiln.pipeline.kinds.font.face.Faces;
import dev.kiln.pipeline.kinds.font.face.Glyph;
import dev.kiln.pipeline.kinds.font.face.UnicodeProperties;
import dev.kiln.pipeline.kinds.font.raster.GlyphImages;
import dev.kiln.pipeline.kinds.font.shaping.FontTexts.Text;
import dev.kiln.pipeline.kinds.font.shaping.RunTable.Run;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * Decides which runs a font holds, going from small pieces to large ones: characters, units, words, phrases and whole
 * spans. A piece is stored only if the runs chosen so far would not lay it out as HarfBuzz does. So Latin text needs
 * only a few ligatures, while Nastaliq needs every word.
 */
public final class RunPlanner {
    /** A run's cells are numbered in 16 bits, and a longer span gains too little from being stored whole. */
    private static final int LONGEST_RUN = 4096;

    private final HarfBuzzShaper shaper;
    private final ShapingUnits units;
    private final SortedMap<Integer, Glyph> characters = new TreeMap<>();
    private final RunTable table;
    private final BitSet drawn = new BitSet();
    private Kerning kerning = new Kerning();

    /** @param whole whether it is worth storing as a whole */
    private record Span(TextPiece piece, String language, boolean whole, ShapedText shape) {}

    /** @param mapped the glyph of each character, as its face's map gives it */
    public RunPlanner(
            Faces faces, GlyphImages images, SortedMap<Integer, Glyph> mapped, List<Text> texts, BakeContext context) {
        shaper = new HarfBuzzShaper(faces, images, mapped);
        units = new ShapingUnits(faces, mapped);
        Map<Integer, ShapedText> alone = new HashMap<>();
        mapped.forEach((codePoint, glyph) -> {
            Glyph chosen = replacement(codePoint).orElse(glyph);
            characters.put(codePoint, chosen);
            alone.put(codePoint, ShapedText.of(chosen, images.of(chosen).advance()));
            drawn.set(codePoint);
        });
        table = new RunTable(alone);

        List<Span> spans = spans(texts);
        addUnits(spans);
        kerning = new Kerning(faces, edges(), images, context);
        addWords(spans);
    }

    /** The glyph of each character that stands alone, after the chosen features. */
    public SortedMap<Integer, Glyph> characters() {
        return characters;
    }

    public List<Run> runs() {
        return table.list();
    }

    public Kerning kerning() {
        return kerning;
    }

    /**
     * Returns the characters that can be drawn, alone or in their context. An accent may be drawn only as a part of its
     * letter.
     */
    public BitSet drawn() {
        return drawn;
    }

    private Optional<Glyph> replacement(int codePoint) {
        return shaper.shape(TextPiece.of(Character.toString(codePoint), isRightToLeft(codePoint)), ANY_LANGUAGE)
                .filter(shape -> shape.parts().size() == 1)
                .map(ShapedText::left);
    }

    private List<Span> spans(List<Text> texts) {
        List<Span> spans = new ArrayList<>();
        Set<List<Object>> seen = new HashSet<>();
        for (Text text : texts) {
            for (TextPiece piece :
                    Spans.of(text.text(), unit -> shaper.faceOf(unit).isPresent())) {
                if (seen.add(
                        List.of(piece.text(), piece.context(0, piece.length()), text.language(), text.certain()))) {
                    piece.text().codePoints().forEach(drawn::set);
                    shaper.shape(piece, text.language())
                            .ifPresent(shape -> spans.add(new Span(piece, text.language(), text.certain(), shape)));
                }
            }
        }
        return spans;
    }

    private void addUnits(List<Span> spans) {
        SortedMap<String, SortedSet<String>> seen = new TreeMap<>();
        for (Span span : spans) {
            SortedSet<String> ofLanguage = seen.computeIfAbsent(span.language(), first -> new TreeSet<>());
            span.piece().units().forEach(unit -> ofLanguage.add(unit.text()));
        }
        SortedSet<String> all = units.combinations();
        characters.keySet().forEach(codePoint -> all.add(Character.toString(codePoint)));
        seen.values().forEach(all::addAll);
        all.forEach(unit -> units.uses(unit).forEach(piece -> storeIfNeeded(piece, ANY_LANGUAGE)));

        // A language may draw a letter in its own way, or do without a ligature, as Turkish does without "fi".
        seen.forEach((language, ofLanguage) -> {
            BitSet used = new BitSet();
            ofLanguage.forEach(unit -> unit.codePoints().forEach(used::set));
            all.stream()
                    .filter(unit ->
                            !language.equals(ANY_LANGUAGE) && unit.codePoints().allMatch(used::get))
                    .forEach(unit -> units.uses(unit).forEach(piece -> storeIfNeeded(piece, language)));
        });
    }

    private void addWords(List<Span> spans) {
        misshaped(spans)
                .forEach(span -> Spans.words(span.piece()).forEach(word -> storeIfNeeded(word, span.language())));
        misshaped(spans)
                .forEach(span -> Spans.phrases(span.piece()).forEach(phrase -> storeIfNeeded(phrase, span.language())));
        // A new run can change how another span is composed, so repeat until none does. A span that is stored whole
        // stays right.
        Set<Span> stored = Collections.newSetFromMap(new IdentityHashMap<>());
        for (int before = -1; stored.size() > before; ) {
            before = stored.size();
            for (Span span : misshaped(spans)) {
                if (span.whole() && span.piece().length() <= LONGEST_RUN && stored.add(span)) {
                    store(span.piece(), span.language(), span.shape());
                }
            }
        }
    }

    private List<Span> misshaped(List<Span> spans) {
        return spans.stream()
                .filter(span -> !table.composes(span.piece(), span.language(), span.shape(), kerning::between))
                .toList();
    }

    private void storeIfNeeded(TextPiece piece, String language) {
        if (piece.length() <= LONGEST_RUN) {
            shaper.shape(piece, language)
                    .filter(shape -> !table.composes(piece, language, shape, kerning::between))
                    .ifPresent(shape -> store(piece, language, shape));
        }
    }

    /** Stores a run. It applies to all languages, unless its own language shapes it differently. */
    private void store(TextPiece piece, String language, ShapedText shape) {
        boolean common = language.equals(ANY_LANGUAGE)
                || shaper.shape(piece, ANY_LANGUAGE).equals(Optional.of(shape));
        table.put(piece, common ? ANY_LANGUAGE : language, shape);
    }

    /** The glyphs that may come to stand side by side, each with the script whose rules kern it. */
    private Map<Glyph, Integer> edges() {
        Map<Glyph, Integer> scripts = new LinkedHashMap<>();
        characters.forEach((codePoint, glyph) -> {
            if (!UnicodeProperties.isMark(codePoint)) {
                scripts.putIfAbsent(glyph, UnicodeProperties.script(codePoint));
            }
        });
        for (Run run : table.list()) {
            scripts.putIfAbsent(run.shape().left(), UnicodeProperties.script(run.text()));
            scripts.putIfAbsent(run.shape().right(), UnicodeProperties.script(run.text()));
        }
        return scripts;
    }
}
