package dev.kiln.web.patch.text;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;

/**
 * Locale data that the build took from its own JVM. The browser's {@code Intl} would not give the desktop's text, since
 * it follows another release of CLDR and lacks many languages.
 *
 * <p>Each line has a language tag and then cells, with tabs between them. A locale's parent is its tag without the last
 * part, or {@code und}. An empty cell, or a missing line, means the parent's.
 */
public final class LocaleTable {
    private static final String ROOT = "und";

    private final String lines;
    private final Map<Locale, String[]> rows = new HashMap<>();

    /** @param lines with a line break before the first and after the last */
    public LocaleTable(String lines) {
        this.lines = lines;
    }

    public String[] cells(Locale locale) {
        return rows.computeIfAbsent(locale, asked -> read(asked.toLanguageTag()));
    }

    private String[] read(String tag) {
        int start = lines.indexOf('\n' + tag + '\t');
        if (start < 0) {
            return read(parentOf(tag));
        }
        String[] cells = lines.substring(start + tag.length() + 2, lines.indexOf('\n', start + 1))
                .split("\t", -1);
        String[] inherited = tag.equals(ROOT) ? cells : read(parentOf(tag));
        for (int column = 0; column < cells.length; column++) {
            cells[column] = cells[column].isEmpty() ? inherited[column] : cells[column];
        }
        return cells;
    }

    private static String parentOf(String tag) {
        return tag.contains("-") ? tag.substring(0, tag.lastIndexOf('-')) : ROOT;
    }
}
