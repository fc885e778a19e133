package dev.kiln.pipeline.kinds.font.shaping;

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
import dev.kiln.pipeline.kinds.font.face.UnicodeProperties;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.Predicate;

/** Cuts text into the pieces that are shaped: spans of one direction, and the phrases and the words in those. */
final class Spans {
    private Spans() {}

    /** Splits text into the longest pieces that the layout may look up, leaving out what the font cannot draw. */
    static List<TextPiece> of(String text, Predicate<String> canDraw) {
        TextPiece whole = TextPiece.of(text, false);
        Bidi bidi = new Bidi(text.length());
        bidi.resolve(text.toCharArray(), text.length(), Bidi.BY_TEXT);
        IntPredicate drawn = at -> !Invisible.is(text.codePointAt(at))
                && text.charAt(at) != OBJECT
                && canDraw.test(text.substring(at, whole.unitEnd(at)));
        return cut(whole, drawn, (from, at) -> bidi.level(at) != bidi.level(from)).stream()
                .map(range -> whole.slice(range.from(), range.to()).withDirection(bidi.level(range.from()) % 2 == 1))
                .map(span -> span.withWords(dictionaryWords(span)))
                .toList();
    }

    /** Splits a span at its spaces. */
    static List<TextPiece> phrases(TextPiece span) {
        return slices(span, at -> kind(span.text().codePointAt(at)) != SPACE, (from, at) -> false);
    }

    /** Splits a span into sequences of letters of one script, with their marks. */
    static List<TextPiece> words(TextPiece span) {
        String text = span.text();
        return slices(
                span,
                at -> isLetter(text.codePointAt(at)) || isMark(text.codePointAt(at)),
                (from, at) -> span.words().get(at)
                        || (!span.has(at, Clusters.JOINED)
                                && UnicodeProperties.script(text.codePointAt(at))
                                        != UnicodeProperties.script(text.codePointAt(from))));
    }

    /** Where ICU's dictionaries let a line end in the scripts that have no spaces. */
    private static BitSet dictionaryWords(TextPiece span) {
        String text = span.text();
        BitSet starts = new BitSet();
        if (text.codePoints().noneMatch(UnicodeProperties::isWrittenWithoutSpaces)) {
            return starts;
        }
        BreakIterator breaks = BreakIterator.getLineInstance(ULocale.ROOT);
        breaks.setText(text);
        for (int at = 0; at < text.length(); at = breaks.next()) {
            if (span.has(at, Clusters.START) && UnicodeProperties.isWrittenWithoutSpaces(text.codePointAt(at))) {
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

    private static List<TextPiece> slices(TextPiece span, IntPredicate kept, Boundary boundary) {
        return cut(span, kept, boundary).stream()
                .map(range -> span.slice(range.from(), range.to()))
                .toList();
    }

    private static List<Range> cut(TextPiece text, IntPredicate kept, Boundary boundary) {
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
