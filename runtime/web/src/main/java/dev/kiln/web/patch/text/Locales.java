package dev.kiln.web.patch.text;

import dev.kiln.web.patch.Replaces;
import java.util.Locale;

/**
 * Language tags. TeaVM's locale has no field for a script, so one is kept at the end of the variant, after a {@code #}.
 * That is also where Java prints it.
 */
public final class Locales {
    private static final String SCRIPT_MARK = "#";

    private Locales() {}

    /** Reads the language, script, region and variants, and stops at an extension. */
    @Replaces("java.util.Locale")
    public static Locale forLanguageTag(String tag) {
        String[] parts = tag.split("-");
        if (parts.length == 0 || !isLetters(parts[0], 2, 8)) {
            return Locale.ROOT;
        }
        int next = 1;
        String script = next < parts.length && isLetters(parts[next], 4, 4) ? parts[next++] : "";
        boolean hasRegion = next < parts.length
                && (isLetters(parts[next], 2, 2)
                        || parts[next].length() == 3 && Character.isDigit(parts[next].charAt(0)));
        String region = hasRegion ? parts[next++] : "";
        StringBuilder variant = new StringBuilder();
        for (; next < parts.length && parts[next].length() >= 4; next++) {
            variant.append(variant.length() == 0 ? "" : "_").append(parts[next]);
        }
        if (!script.isEmpty()) {
            variant.append(variant.length() == 0 ? "" : "_")
                    .append(SCRIPT_MARK)
                    .append(Character.toUpperCase(script.charAt(0)))
                    .append(script.substring(1).toLowerCase(Locale.ROOT));
        }
        String language = parts[0].toLowerCase(Locale.ROOT);
        return new Locale(language.equals("und") ? "" : language, region.toUpperCase(Locale.ROOT), variant.toString());
    }

    private static boolean isLetters(String part, int fewest, int most) {
        for (int at = 0; at < part.length(); at++) {
            int lower = part.charAt(at) | ' ';
            if (lower < 'a' || lower > 'z') {
                return false;
            }
        }
        return part.length() >= fewest && part.length() <= most;
    }

    @Replaces("java.util.Locale")
    public static String getScript(Locale locale) {
        int mark = locale.getVariant().indexOf(SCRIPT_MARK);
        return mark < 0 ? "" : locale.getVariant().substring(mark + 1);
    }

    @Replaces("java.util.Locale")
    public static String getVariant(Locale locale) {
        int mark = locale.getVariant().indexOf(SCRIPT_MARK);
        return mark < 0 ? locale.getVariant() : locale.getVariant().substring(0, Math.max(0, mark - 1));
    }

    @Replaces("java.util.Locale")
    public static String toLanguageTag(Locale locale) {
        StringBuilder tag = new StringBuilder(locale.getLanguage().isEmpty() ? "und" : locale.getLanguage());
        for (String part : new String[] {
            getScript(locale), locale.getCountry(), getVariant(locale).replace('_', '-')
        }) {
            tag.append(part.isEmpty() ? "" : "-").append(part);
        }
        return tag.toString();
    }
}
