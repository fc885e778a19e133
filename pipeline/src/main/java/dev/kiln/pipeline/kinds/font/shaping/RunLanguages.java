package dev.kiln.pipeline.kinds.font.shaping;

import static dev.kiln.pack.internal.layout.FontLayout.MAX_LANGUAGES;

import dev.kiln.pack.internal.text.Words;
import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.kinds.font.shaping.FontTexts.Text;
import dev.kiln.pipeline.kinds.font.shaping.RunTable.Run;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;

/** The languages that need runs of their own, and the words from which the layout guesses the language of a text. */
public final class RunLanguages {
    /** A word that the strings of a language have. */
    public record Word(int hash, int language) {}

    private final List<String> tags;
    private final SortedSet<Word> words =
            new TreeSet<>(Comparator.comparingInt(Word::hash).thenComparingInt(Word::language));

    public RunLanguages(List<Run> runs, List<Text> texts) {
        List<Run> own = runs.stream()
                .filter(run -> !run.language().equals(RunTable.ANY_LANGUAGE))
                .toList();
        tags = own.stream().map(Run::language).distinct().sorted().toList();
        if (tags.size() > MAX_LANGUAGES) {
            throw new BakeException(
                    "this font has shapes of their own for " + tags.size() + " languages, and holds " + MAX_LANGUAGES,
                    "name fewer tables in font.strings");
        }
        BitSet varying = new BitSet();
        own.forEach(run -> varying.set(run.text().charAt(0)));
        for (Text text : texts) {
            if (text.text().chars().anyMatch(varying::get)) {
                addWords(text.text().toCharArray(), number(text.language()));
            }
        }
    }

    private void addWords(char[] text, int language) {
        for (int start = 0, end; start < text.length; start = end + 1) {
            end = Words.end(text, start, text.length);
            if (end > start) {
                words.add(new Word(Words.hash(text, start, end), language));
            }
        }
    }

    public List<String> tags() {
        return tags;
    }

    public SortedSet<Word> words() {
        return words;
    }

    /** Returns a language's number, counted from 1, or 0 if it has no runs of its own. */
    public int number(String tag) {
        return tags.indexOf(tag) + 1;
    }
}
