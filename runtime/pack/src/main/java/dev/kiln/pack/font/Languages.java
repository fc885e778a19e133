package dev.kiln.pack.font;

import static dev.kiln.pack.internal.layout.FontLayout.*;

import dev.kiln.pack.internal.cursor.Struct;
import dev.kiln.pack.internal.cursor.Table;
import dev.kiln.pack.internal.layout.LocaleMatch;
import dev.kiln.pack.internal.text.Words;
import java.util.Arrays;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The languages for which a font has shapes of their own, as Serbian or Chinese may. They are numbered from 1. */
final class Languages {
    private final Table tags;
    private final Table words;

    /** Caches the last look-up. Threads may race, since any answer that they store is valid. */
    private @Nullable Answer last;

    private record Answer(Locale locale, int language) {}

    Languages(Struct root) {
        tags = root.table(LANGUAGES, LANGUAGE_SIZE).ofDistinct(LANGUAGE_TAG);
        words = root.table(WORDS, WORD_SIZE);
    }

    /** The language that suits a locale best. Allocates only when the locale is not the last one. */
    int of(Locale locale) {
        Answer answer = last;
        if (answer == null || !answer.locale().equals(locale)) {
            int best = ANY_LANGUAGE;
            LocaleMatch closest = LocaleMatch.OTHER_SCRIPT;
            for (int row = 0; row < tags.count(); row++) {
                Locale offered = Locale.forLanguageTag(tags.get(row).string(LANGUAGE_TAG));
                LocaleMatch match = LocaleMatch.of(LocaleMatch.wellFormed(locale), offered);
                if (match.compareTo(closest) > 0) {
                    closest = match;
                    best = row + 1;
                }
            }
            answer = new Answer(locale, best);
            last = answer;
        }
        return answer.language();
    }

    /** The language in whose strings the most words of a text occur. */
    int guess(char[] text, int length, int[] votes) {
        Arrays.fill(votes, 0);
        int best = ANY_LANGUAGE;
        for (int start = 0, end; start < length; start = end + 1) {
            end = Words.end(text, start, length);
            int hash = Words.hash(text, start, end);
            for (int row = first(hash); end > start && row < words.count() && hash(row) == hash; row++) {
                int language = words.u8(row, WORD_LANGUAGE);
                if (++votes[language] > votes[best] || (votes[language] == votes[best] && language < best)) {
                    best = language;
                }
            }
        }
        return best;
    }

    private int first(int hash) {
        int low = 0;
        int high = words.count();
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (hash(middle) < hash) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    private int hash(int row) {
        return words.i32(row, WORD_HASH);
    }
}
