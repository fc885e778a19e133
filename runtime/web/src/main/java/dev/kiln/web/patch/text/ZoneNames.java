package dev.kiln.web.patch.text;

import dev.kiln.web.patch.Overrides;
import java.util.Date;
import java.util.Locale;

/** Refuses to name a time zone, where only the running game can tell that it is asked to. TeaVM would make a name up. */
public final class ZoneNames {
    private static final String CAUSE = "a browser has no names for time zones; ";

    private ZoneNames() {}

    @Overrides("java.util.TimeZone")
    public static String getDisplayName(boolean isSummer, int style, Locale locale) {
        throw new UnsupportedOperationException(
                CAUSE + "in a pattern write VV or XXX for z, and give a time the style MEDIUM or SHORT");
    }

    @Overrides("java.util.Date")
    public static String toString(Date date) {
        throw new UnsupportedOperationException(
                CAUSE + "the text of a Date has one, so print Instant.ofEpochMilli(date.getTime())");
    }
}
