package dev.kiln.pipeline.engine.settings;

import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.baker.Values;
import java.text.Normalizer;
import java.util.regex.Pattern;

/**
 * A pattern for whole asset names, in any letter case. {@code *} and {@code ?} stay within a folder, {@code **} crosses
 * folders, and <code>{a,b}</code> is a choice. Every other character is itself, brackets too: fonts have them in their
 * names.
 */
public final class Glob {
    private final String text;
    private final Pattern pattern;

    public Glob(String text) {
        this.text = text;
        String glob = Normalizer.normalize(text.replace('\\', '/'), Normalizer.Form.NFC)
                .replaceFirst("^(\\.?/)+", "");
        this.pattern = Pattern.compile(
                regex(glob.endsWith("/") ? glob + "**" : glob),
                Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE | Pattern.DOTALL);
    }

    static Glob read(Object value) {
        return new Glob(Values.text(value));
    }

    public boolean matches(String name) {
        return pattern.matcher(name).matches();
    }

    /** Whether this is sure to match the folder or all that is in it, so that it need not be entered. */
    public boolean covers(String folder) {
        return matches(folder) || pattern.pattern().endsWith(".*") && matches(folder + "/");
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
                // A row of stars is one wildcard; as many, they would be tried in every combination.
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
