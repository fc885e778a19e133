package dev.kiln.pipeline.kinds.strings;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * What a file's name says about it: {@code ui_pt_BR}, {@code lang/pt-BR} and {@code pt_BR/ui} are all Brazilian, in any
 * letter case.
 *
 * @param family the name without its locale and extension, which translations of one table share; in lower case
 * @param locale {@link Locale#ROOT} if the name gives none
 */
record TableName(String family, Locale locale) {
    /**
     * Many words have four letters, as a script does. So only common scripts match, unless the case is that of
     * {@code Latn}.
     */
    private static final String SCRIPT =
            "(?-i:[A-Z][a-z]{3})|arab|cyrl|deva|grek|guru|hans|hant|hebr|hira|jpan|kana|kore|latn|mong";

    private static final Pattern TAG =
            Pattern.compile("(?i)[a-z]{2,3}([-_](" + SCRIPT + "))?([-_]([a-z]{2}|[0-9]{3}))?");
    private static final String SEPARATORS = "_-./";

    /** Languages that software is translated into and that have no two-letter code. */
    private static final List<String> LONG_CODES =
            List.of(("ast bho brx ceb chr ckb cmn cnr crh csb doi dsb fil frr fur gsw"
                            + " haw hmn hsb jbo kab kmr kok ksh lij lmo ltg lzh mai mni nds nso pcm quz sah scn sco sma smj smn"
                            + " szl tlh tok tpi tzm udm vec wuu yue zgh")
                    .split(" "));

    TableName {
        family = family.toLowerCase(Locale.ROOT);
    }

    static TableName of(String name) {
        int dot = name.lastIndexOf('.');
        String stem = dot > name.lastIndexOf('/') ? name.substring(0, dot) : name;
        int file = stem.lastIndexOf('/') + 1;
        for (int at = file; at < stem.length(); at++) {
            if (at == file || SEPARATORS.indexOf(stem.charAt(at - 1)) >= 0) {
                Optional<Locale> suffix = locale(stem.substring(at));
                if (suffix.isPresent()) {
                    return new TableName(stem.substring(0, at == file ? at : at - 1), suffix.get());
                }
            }
        }
        if (file > 0) {
            int folder = stem.lastIndexOf('/', file - 2) + 1;
            Optional<Locale> parent = locale(stem.substring(folder, file - 1));
            if (parent.isPresent()) {
                return new TableName(stem.substring(0, folder) + stem.substring(file), parent.get());
            }
        }
        return new TableName(stem, Locale.ROOT);
    }

    /** The locale that text such as {@code fr} or {@code zh_Hant_TW} names, if its language and country exist. */
    static Optional<Locale> locale(String text) {
        if (!TAG.matcher(text).matches()) {
            return Optional.empty();
        }
        String tag = text.toLowerCase(Locale.ROOT).replace('_', '-');
        String language = tag.split("-")[0];
        // Accept en_UK for en_GB, or ui_en_UK would be read as the Ukrainian translation of ui_en.
        Locale locale = Locale.forLanguageTag(tag.equals("en-uk") ? "en-gb" : tag);
        String country = locale.getCountry();
        boolean exists = (List.of(Locale.getISOLanguages()).contains(language) || LONG_CODES.contains(language))
                && (country.length() != 2 || List.of(Locale.getISOCountries()).contains(country));
        return exists ? Optional.of(locale) : Optional.empty();
    }
}
