package dev.kiln.pipeline.kinds.font;

import static dev.kiln.pack.internal.text.Unicode.OBJECT;
import static dev.kiln.pack.internal.text.Unicode.SPACE;
import static dev.kiln.pack.internal.text.Unicode.isLetter;
import static dev.kiln.pack.internal.text.Unicode.isMark;
import static dev.kiln.pack.internal.text.Unicode.kind;

import com.ibm.icu.text.BreakIterator;
import com.ibm.icu.util.ULocale;
import dev.kiln.pack.internal.layout.Invisible;
import dev.kiln.pack.internal.text.Bidi;
import dev.kiln.pack.internal.text.Clusters;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.Predicate;

/** Cuts text into the pieces that are shaped: spans of one direction, and the phrases and the words in those. */
final class Spans {
    private Spans() {}

    /** The longest pieces that the layout may look up, less what the font cannot draw. */
    static List<Piece> of(String text, Predicate<String> canDraw) {
        Piece whole = Piece.of(text, false);
        Bidi bidi = new Bidi(text.length());
        bidi.resolve(text.toCharArray(), text.length(), Bidi.BY_TEXT);
        IntPredicate drawn = at -> !Invisible.is(text.codePointAt(at))
                && text.charAt(at) != OBJECT
                && canDraw.test(text.substring(at, whole.unitEnd(at)));
        return cut(whole, drawn, (from, at) -> bidi.level(at) != bidi.level(from)).stream()
                .map(range -> whole.slice(range.from(), range.to()).running(bidi.level(range.from()) % 2 == 1))
                .map(span -> span.withWords(dictionaryWords(span)))
                .toList();
    }

    /** What stands between spaces. */
    static List<Piece> phrases(Piece span) {
        return slices(span, at -> kind(span.text().codePointAt(at)) != SPACE, (from, at) -> false);
    }

    /** Rows of letters of one script, with their marks. */
    static List<Piece> words(Piece span) {
        String text = span.text();
        return slices(
                span,
                at -> isLetter(text.codePointAt(at)) || isMark(text.codePointAt(at)),
                (from, at) -> span.words().get(at)
                        || (!span.has(at, Clusters.JOINED)
                                && Unicode.script(text.codePointAt(at)) != Unicode.script(text.codePointAt(from))));
    }

    /** Where ICU's dictionaries let a line end in the scripts that have no spaces. */
    private static BitSet dictionaryWords(Piece span) {
        String text = span.text();
        BitSet starts = new BitSet();
        if (text.codePoints().noneMatch(Unicode::isWrittenWithoutSpaces)) {
            return starts;
        }
        BreakIterator breaks = BreakIterator.getLineInstance(ULocale.ROOT);
        breaks.setText(text);
        for (int at = 0; at < text.length(); at = breaks.next()) {
            if (span.has(at, Clusters.START) && Unicode.isWrittenWithoutSpaces(text.codePointAt(at))) {
                starts.set(at);
            }
        }
        return starts;
    }

    private record Range(int from, int to) {}

    private interface Boundary {
        /** Whether the piece that starts at {@code from} ends before the unit at {@code at}. */
        boolean isAt(int from, int at);
    }

    private static List<Piece> slices(Piece span, IntPredicate kept, Boundary boundary) {
        return cut(span, kept, boundary).stream()
                .map(range -> span.slice(range.from(), range.to()))
                .toList();
    }

    private static List<Range> cut(Piece text, IntPredicate kept, Boundary boundary) {
        List<Range> ranges = new ArrayList<>();
        for (int from = 0, to; from < text.length(); from = to) {
            to = text.unitEnd(from);
            if (kept.test(from)) {
                while (to < text.length() && kept.test(to) && !boundary.isAt(from, to)) {
                    to = text.unitEnd(to);
                }
                ranges.add(new Range(from, to));
            }
        }
        return ranges;
    }
}
