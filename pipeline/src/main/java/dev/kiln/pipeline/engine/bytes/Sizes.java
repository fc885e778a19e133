package dev.kiln.pipeline.engine.bytes;

/** Formats byte counts for messages. */
public final class Sizes {
    private static final String[] UNITS = {" B", " KiB", " MiB", " GiB", " TiB"};

    private Sizes() {}

    /** Returns a size such as {@code 980 B} or {@code 1.4 MiB}. */
    public static String of(long bytes) {
        int unit = Math.min(UNITS.length - 1, (63 - Long.numberOfLeadingZeros(bytes | 1)) / 10);
        long tenths = Math.round(bytes * 10.0 / (1L << 10 * unit));
        return unit == 0 ? bytes + UNITS[0] : tenths / 10 + "." + tenths % 10 + UNITS[unit];
    }
}
