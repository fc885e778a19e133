package dev.kiln.web.patch.format;

/**
 * The text before or after a number.
 *
 * @param pattern as a {@link DecimalFormat}'s pattern has it: outside single quotes, the signs for minus, percent and per
 *     mille stand for the locale's, and two quotes stand for one
 * @param isLiteral whether it is plain text instead
 */
record Affix(String pattern, boolean isLiteral) {
    static final Affix NONE = new Affix("");

    private static final char PER_MILLE = '\u2030';
    private static final char CURRENCY = '\u00a4';

    Affix(String pattern) {
        this(pattern, false);
        if (unquoted(pattern).indexOf(CURRENCY) >= 0) {
            throw new UnsupportedOperationException("a browser has no currency formats, so a pattern cannot have "
                    + CURRENCY + "; write the sign itself");
        }
    }

    static Affix literal(String text) {
        return new Affix(text, true);
    }

    private static String unquoted(String pattern) {
        return pattern.replaceAll("'[^']*'", "");
    }

    int multiplier() {
        String signs = unquoted(pattern);
        return signs.indexOf('%') >= 0 ? 100 : signs.indexOf(PER_MILLE) >= 0 ? 1000 : 1;
    }

    String text(DecimalFormatSymbols symbols) {
        if (isLiteral) {
            return pattern;
        }
        StringBuilder text = new StringBuilder();
        boolean isQuoted = false;
        for (int at = 0; at < pattern.length(); at++) {
            char next = pattern.charAt(at);
            if (pattern.startsWith("''", at)) {
                text.append(pattern.charAt(at++));
            } else if (next == '\'') {
                isQuoted = !isQuoted;
            } else {
                text.append(isQuoted ? String.valueOf(next) : localize(next, symbols));
            }
        }
        return text.toString();
    }

    private static String localize(char character, DecimalFormatSymbols symbols) {
        return switch (character) {
            case '-' -> symbols.minusText;
            case '%' -> symbols.percentText;
            case PER_MILLE -> symbols.perMilleText;
            default -> String.valueOf(character);
        };
    }
}
