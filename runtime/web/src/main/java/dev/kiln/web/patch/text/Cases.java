package dev.kiln.web.patch.text;

import dev.kiln.web.patch.Replaces;
import java.util.Locale;
import org.teavm.jso.JSBody;

/** Upper and lower case. TeaVM maps one character at a time and ignores the locale, so it fails German, Greek and Turkish. */
public final class Cases {
    private static final String STRING = "java.lang.String";

    /** TeaVM's library changes the case of charsets' names and the like, and relies on no locale having a say. */
    private static final String OUTSIDE_TEAVM = "(?!java\\.|org\\.teavm\\.).*";

    private Cases() {}

    @Replaces(value = STRING, callers = OUTSIDE_TEAVM)
    public static String toUpperCase(String text) {
        return toUpperCase(text, Locale.getDefault());
    }

    @Replaces(value = STRING, callers = OUTSIDE_TEAVM)
    public static String toLowerCase(String text) {
        return toLowerCase(text, Locale.getDefault());
    }

    @Replaces(STRING)
    public static String toUpperCase(String text, Locale locale) {
        return text.isEmpty() ? text : apply("toLocaleUpperCase", text, rulesOf(locale));
    }

    @Replaces(STRING)
    public static String toLowerCase(String text, Locale locale) {
        return text.isEmpty() ? text : apply("toLocaleLowerCase", text, rulesOf(locale));
    }

    /** Java has rules of their own for three languages. A browser has more. */
    private static String rulesOf(Locale locale) {
        String language = locale.getLanguage();
        return language.equals("tr") || language.equals("az") || language.equals("lt") ? language : "en";
    }

    @JSBody(
            params = {"name", "text", "language"},
            script = "return text[name](language);")
    private static native String apply(String name, String text, String language);
}
