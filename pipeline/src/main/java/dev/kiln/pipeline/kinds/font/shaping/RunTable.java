package dev.kiln.pipeline.kinds.font.shaping;

import dev.kiln.pack.internal.layout.FontLayout;
import dev.kiln.pack.internal.layout.Invisible;
import dev.kiln.pack.internal.text.Clusters;
import dev.kiln.pipeline.kinds.font.face.Glyph;
import dev.kiln.pipeline.kinds.font.shaping.ShapedText.Part;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.ToDoubleBiFunction;
import org.jspecify.annotations.Nullable;

/**
 * The characters and runs that a font holds so far. It predicts how the runtime would lay out a piece of text with
 * them.
 */
public final class RunTable {
    public static final String ANY_LANGUAGE = "";

    /** The tolerance for positions, in texels. It covers the rounding of floats that are summed in another order. */
    private static final double TOLERANCE = 0.01;

    /** @param contexts a {@linkplain FontLayout#context bit} for each form and direction that it is right for */
    public record Run(String text, String language, int contexts, ShapedText shape) {}

    private record Use(int context, String language) {}

    private record Mark(Glyph glyph, double x, double y, boolean startsWord) {}

    private final Map<Integer, ShapedText> characters;
    private final NavigableMap<String, Map<Use, ShapedText>> runs = new TreeMap<>();

    /** @param characters the shape of each that stands alone */
    RunTable(Map<Integer, ShapedText> characters) {
        this.characters = characters;
    }

    /** The shape that is stored for just this piece and language. */
    @Nullable
    public ShapedText get(TextPiece piece, String language) {
        return runs.getOrDefault(piece.text(), Map.of()).get(new Use(piece.context(0, piece.length()), language));
    }

    public void put(TextPiece piece, String language, ShapedText shape) {
        runs.computeIfAbsent(piece.text(), first -> new HashMap<>())
                .put(new Use(piece.context(0, piece.length()), language), shape);
    }

    /** Returns the runs in payload order. Contexts that give the same glyphs share one run. */
    public List<Run> list() {
        List<Run> list = new ArrayList<>();
        runs.forEach((text, uses) -> {
            Map<Run, Integer> contexts = new HashMap<>();
            uses.forEach((use, shape) ->
                    contexts.merge(new Run(text, use.language(), 0, shape), use.context(), (a, b) -> a | b));
            contexts.entrySet().stream()
                    .map(each -> new Run(
                            text,
                            each.getKey().language(),
                            each.getValue(),
                            each.getKey().shape()))
                    .sorted(Comparator.comparing(Run::language).thenComparing(Run::contexts))
                    .forEach(list::add);
        });
        return list;
    }

    /**
     * Whether the runtime would lay a piece out as {@code wanted}. This mirrors the runtime's {@code Shaper} step for
     * step.
     */
    boolean composes(TextPiece piece, String language, ShapedText wanted, ToDoubleBiFunction<Glyph, Glyph> kerning) {
        boolean backwards = piece.isRightToLeft();
        List<Mark> marks = new ArrayList<>();
        double pen = 0;
        ShapedText previous = null;
        for (int at = 0, end; at < piece.length(); at = end) {
            int codePoint = piece.text().codePointAt(at);
            end = at + Character.charCount(codePoint);
            if (Invisible.is(codePoint)) {
                continue;
            }
            boolean alone = piece.has(end, Clusters.SEAM) && piece.form(at, end) == 0;
            ShapedText shape = alone ? characters.get(codePoint) : null;
            for (int to = at; to < piece.length(); ) {
                to = piece.next(to, Clusters.SEAM);
                String text = piece.text().substring(at, to);
                Map.Entry<String, Map<Use, ShapedText>> nearest = runs.ceilingEntry(text);
                if (nearest == null || !nearest.getKey().startsWith(text)) {
                    break;
                }
                ShapedText run = nearest.getKey().equals(text)
                        ? find(nearest.getValue(), piece.context(at, to), language)
                        : null;
                if (run != null) {
                    shape = run;
                    end = to;
                }
            }
            if (shape == null) {
                return false;
            } else if (previous != null) {
                pen += backwards
                        ? kerning.applyAsDouble(shape.right(), previous.left())
                        : kerning.applyAsDouble(previous.right(), shape.left());
            }
            pen = trace(shape, pen, backwards, marks);
            previous = shape;
        }
        List<Mark> expected = new ArrayList<>();
        return Math.abs(trace(wanted, 0, backwards, expected) - pen) < TOLERANCE && areAlike(marks, expected);
    }

    private static @Nullable ShapedText find(Map<Use, ShapedText> uses, int context, String language) {
        return uses.getOrDefault(new Use(context, language), uses.get(new Use(context, ANY_LANGUAGE)));
    }

    /** Adds where each glyph lies from the start of the text, and returns where the pen ends. */
    private static double trace(ShapedText shape, double start, boolean backwards, List<Mark> marks) {
        double pen = start;
        double left = 0;
        int cell = -1;
        for (Part part : shape.parts()) {
            if (part.cell() != cell) {
                cell = part.cell();
                left = backwards ? -pen - part.advance() : pen;
                pen += part.advance();
            }
            marks.add(new Mark(part.glyph(), left + part.x(), part.y(), part.startsWord()));
        }
        return pen;
    }

    private static boolean areAlike(List<Mark> marks, List<Mark> expected) {
        boolean alike = marks.size() == expected.size();
        for (int i = 0; alike && i < marks.size(); i++) {
            Mark one = marks.get(i);
            Mark other = expected.get(i);
            alike = one.glyph().equals(other.glyph())
                    && Math.abs(one.x() - other.x()) + Math.abs(one.y() - other.y()) < TOLERANCE
                    && one.startsWord() == other.startsWord();
        }
        return alike;
    }
}
