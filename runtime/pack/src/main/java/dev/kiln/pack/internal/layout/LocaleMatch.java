package dev.kiln.pack.internal.layout;

import java.util.List;
import java.util.Locale;

/** How well text in one locale suits a reader of another. The bake and the string table's view both use this order. */
public enum LocaleMatch {
    /** Another language. */
    NONE,
    /** The language in another script, such as simplified Chinese for Taiwan. */
    OTHER_SCRIPT,
    /** The language as another country writes it. */
    OTHER_REGION,
    /** The language, with no country named. */
    LANGUAGE,
    /** The language and the country. */
    REGION;

    /** How well text for {@code offered} suits someone who asks for {@code wanted}. */
    public static LocaleMatch of(Locale wanted, Locale offered) {
        if (offered.getLanguage().isEmpty() || !language(wanted).equals(language(offered))) {
            return NONE;
        }
        if (!script(wanted).equals(script(offered))
                && !script(wanted).isEmpty()
                && !script(offered).isEmpty()) {
            return OTHER_SCRIPT;
        }
        if (offered.getCountry().isEmpty()) {
            return LANGUAGE;
        }
        return offered.getCountry().equals(wanted.getCountry()) ? REGION : OTHER_REGION;
    }

    /** Repairs a locale whose parts are in the wrong fields, as in {@code new Locale("zh-hant")}. */
    public static Locale wellFormed(Locale locale) {
        boolean isWellFormed =
                locale.getLanguage().length() <= 3 && locale.getCountry().length() <= 3;
        return isWellFormed ? locale : Locale.forLanguageTag(locale.toString().replace('_', '-'));
    }

    private static String language(Locale locale) {
        return switch (locale.getLanguage()) {
            case "iw" -> "he";
            case "in" -> "id";
            case "ji" -> "yi";
            case "no" -> "nb";
            case "tl" -> "fil";
            default -> locale.getLanguage();
        };
    }

    /** Systems mostly name a Chinese locale by its country, which implies the script. */
    private static String script(Locale locale) {
        if (locale.getScript().isEmpty() && locale.getLanguage().equals("zh")) {
            return List.of("TW", "HK", "MO").contains(locale.getCountry()) ? "Hant" : "Hans";
        }
        return locale.getScript();
    }
}
