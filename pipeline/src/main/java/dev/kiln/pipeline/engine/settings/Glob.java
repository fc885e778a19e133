package dev.kiln.pipeline.engine.settings;

import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.baker.Values;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * A pattern for whole asset names, in any letter case. {@code *} and {@code ?} stay within a folder, {@code **} crosses
 * folders, and <code>{a,b}</code> is a choice. Every other character is itself, brackets too: fonts have them in their
 * names.
 */
public final class Glob {
    /** What to tell someone whose pattern matches nothing. */
    public static final String ADVICE =
            "a pattern is a whole name below its source folder, such as \"ui/*.png\" or \"**/*.png\"";

    private final String text;
    private final String folded;
    private final List<String> words;
    private final Pattern pattern;

    /**
     * The literal ASCII that the pattern starts and ends with, which rules out most names without running the regex.
     */
    private final String start;

    private final String end;

    public Glob(String text) {
        this.text = text;
        String glob = Normalizer.normalize(text.replace('\\', '/'), Normalizer.Form.NFC)
                .replaceFirst("^(\\.?/)+", "");
        this.folded = fold(glob);
        this.words = List.of(folded.split("[/{},]"));
        this.pattern = Pattern.compile(
                regex(glob.endsWith("/") ? glob + "**" : glob),
                Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE | Pattern.DOTALL);
        this.start = glob.replaceFirst("(?s)[^\\w./-].*", "");
        this.end = glob.replaceFirst("(?s).*[^\\w.-]", "");
    }

    static Glob read(Object value) {
        return new Glob(Values.text(value));
    }

    public boolean matches(String name) {
        return name.regionMatches(true, 0, start, 0, start.length())
                && name.regionMatches(true, name.length() - end.length(), end, 0, end.length())
                && pattern.matcher(name).matches();
    }

    /** Whether this is sure to match all that is in the folder, so that it need not be entered. */
    public boolean matchesAllIn(String folder) {
        return pattern.pattern().endsWith(".*") && matches(folder + "/");
    }

    /** Whether this begins with the folder, so that it can match nothing outside it. */
    public boolean liesIn(String folder) {
        return folded.startsWith(fold(folder) + "/");
    }

    /** Whether the folder's own name is spelt out somewhere in this pattern. */
    public boolean mentions(Path folder) {
        return words.contains(fold(String.valueOf(folder.getFileName())));
    }

    private static String fold(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFC).toLowerCase(Locale.ROOT);
    }

    private String regex(String glob) {
        StringBuilder regex = new StringBuilder();
        int open = 0;
        for (int i = 0; i < glob.length(); i++) {
            char c = glob.charAt(i);
            if (glob.startsWith("**/", i) && (i == 0 || "/{,".indexOf(glob.charAt(i - 1)) >= 0)) {
                regex.append("(?:.*/)?");
                i += 2;
            } else if (glob.startsWith("**", i)) {
                // A run of stars becomes one wildcard, since several would backtrack through every combination.
                regex.append(".*");
                while (glob.startsWith("*", i + 1)) {
                    i++;
                }
            } else if (c == '*' || c == '?') {
                regex.append(c == '*' ? "[^/]*" : "[^/]");
            } else if (c == '{') {
                regex.append("(?:");
                open++;
            } else if (c == ',' && open > 0) {
                regex.append('|');
            } else if (c == '}' && open > 0) {
                regex.append(')');
                open--;
            } else {
                regex.append(c < 128 && !Character.isLetterOrDigit(c) ? "\\" : "")
                        .append(c);
            }
        }
        if (open > 0) {
            throw new BakeException("has a '{' with no '}' in \"" + text + "\"", "close it, or write ? in its place");
        }
        return regex.toString();
    }

    @Override
    public String toString() {
        return text;
    }
}
