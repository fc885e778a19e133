package dev.kiln.web.patch.text;

import dev.kiln.web.patch.Replaces;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;

/** Refuses a regular expression with an escape that TeaVM lacks, or takes for something else. */
public final class Escapes {
    /**
     * Matches any escape, and its group has one that cannot work. The build checks constants with this too, so it is
     * written for both Java and JavaScript.
     */
    private static final String ESCAPE = "\\\\Q[\\s\\S]*?(?:\\\\E|$)"
            + "|(\\\\(?:[RhHvVXNk]|x\\{\\w*\\}|[pP]\\{(?:Is\\w{3,}|\\w+=[^}]*|LC|LD)\\}))|\\\\[\\s\\S]";

    private Escapes() {}

    /** This is the first thing that is done with every regular expression. */
    @Replaces(value = "java.lang.String", callers = "java\\.util\\.regex\\.Lexer")
    public static char[] toCharArray(String regex) {
        String escape = regex.indexOf('\\') < 0 ? null : firstGroup(ESCAPE, regex);
        if (escape != null) {
            throw new UnsupportedOperationException(
                    "a regular expression has no " + escape + " in a browser; write '" + regex + "' another way");
        }
        return regex.toCharArray();
    }

    @JSBody(
            params = {"pattern", "text"},
            script = """
            var matches = Array.from(text.matchAll(new RegExp(pattern, 'g')));
            return matches.map(function (match) { return match[1]; }).find(Boolean) || null;
            """)
    private static native @Nullable String firstGroup(String pattern, String text);
}
