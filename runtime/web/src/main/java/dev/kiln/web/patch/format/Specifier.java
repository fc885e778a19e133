package dev.kiln.web.patch.format;

import java.util.FormatFlagsConversionMismatchException;
import java.util.IllegalFormatPrecisionException;
import java.util.UnknownFormatConversionException;

/**
 * One specifier of {@code String.format}, such as {@code %-8.2f}.
 *
 * @param width is -1 if none was written, and so is the precision
 * @param conversion in lower case
 */
record Specifier(String flags, int width, int precision, char conversion, boolean isUpperCase) {
    /** Takes the parts as they were written, and throws where a JVM does not accept them together. */
    static Specifier of(String flags, String width, String precision, String letter) {
        String allowed =
                switch (letter) {
                    case "s", "S" -> "-#";
                    case "b", "B", "h", "H", "c", "C", "%" -> "-";
                    case "d", "g", "G" -> "-+ 0,(";
                    case "o", "x", "X", "e", "E" -> "-#+ 0(";
                    case "f" -> "-#+ 0,(";
                    case "n" -> "";
                    case "a", "A", "t", "T" ->
                        throw new UnsupportedOperationException("a format has no %" + letter
                                + " in a browser; use a DateTimeFormatter for a date, and %e for a number");
                    default -> throw new UnknownFormatConversionException(letter.isEmpty() ? "%" : letter);
                };
        char conversion = Character.toLowerCase(letter.charAt(0));
        for (char flag : flags.toCharArray()) {
            if (allowed.indexOf(flag) < 0) {
                throw new FormatFlagsConversionMismatchException(String.valueOf(flag), conversion);
            }
        }
        int places = precision.isEmpty() ? -1 : Integer.parseInt(precision.substring(1));
        if (places >= 0 && "cdoxn%".indexOf(conversion) >= 0) {
            throw new IllegalFormatPrecisionException(places);
        }
        return new Specifier(
                flags,
                width.isEmpty() ? -1 : Integer.parseInt(width),
                places,
                conversion,
                conversion != letter.charAt(0));
    }

    boolean has(char flag) {
        return flags.indexOf(flag) >= 0;
    }
}
