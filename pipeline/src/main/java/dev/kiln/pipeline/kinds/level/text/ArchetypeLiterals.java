package dev.kiln.pipeline.kinds.level.text;

import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.kinds.level.draft.ValueDraft;
import dev.kiln.pipeline.kinds.level.text.ArchetypeScanner.Token;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Parses the words and quoted strings of an archetype. */
final class ArchetypeLiterals {
    private static final int LONGEST_NUMBER = 400;
    private static final Pattern NUMBER_START = Pattern.compile("[-+]?\\.?\\d");
    private static final Pattern WHOLE = Pattern.compile("[-+]?\\d+");
    private static final Pattern HEXADECIMAL = Pattern.compile("0x\\p{XDigit}+");
    private static final Pattern REAL = Pattern.compile("[-+]?(\\d+\\.?\\d*|\\.\\d+)(e[-+]?\\d+)?f?");
    private static final Pattern ESCAPE = Pattern.compile("\\\\(u\\p{XDigit}{4}|[nrt\"'\\\\/])");

    private ArchetypeLiterals() {}

    /** The flag, null or number that a word is; nothing if it is text. */
    static Optional<ValueDraft> of(Token token) {
        String word = token.text().toLowerCase(Locale.ROOT).replace('\u2212', '-');
        if (word.equals("true") || word.equals("false")) {
            return Optional.of(ValueDraft.flag(word.equals("true")));
        } else if (word.equals("null")) {
            return Optional.of(ValueDraft.NULL);
        } else if (!NUMBER_START.matcher(word).lookingAt()) {
            return Optional.empty();
        }
        return Optional.of(number(token, word));
    }

    private static ValueDraft number(Token token, String word) {
        try {
            if (word.length() > LONGEST_NUMBER) {
                throw tooLarge(token);
            } else if (WHOLE.matcher(word).matches()) {
                return ValueDraft.whole(Long.parseLong(word));
            } else if (HEXADECIMAL.matcher(word).matches()) {
                return ValueDraft.whole(Long.parseLong(word.substring(2), 16));
            }
        } catch (NumberFormatException e) {
            throw tooLarge(token);
        }
        if (!REAL.matcher(word).matches()) {
            throw new BakeException(
                    token.where(), token.shown() + " is not a number", "write it as 12 or 1.5, or put text in quotes");
        } else if (Double.isInfinite(Double.parseDouble(word))) {
            throw tooLarge(token);
        }
        return ValueDraft.real(Double.parseDouble(word));
    }

    private static BakeException tooLarge(Token token) {
        return new BakeException(token.where(), token.shown() + " does not fit 64 bits", "use a smaller number");
    }

    /** A string with its escapes undone. A backslash that starts no escape stays. */
    static String unescaped(Token written) {
        String text = ESCAPE.matcher(written.text()).replaceAll(escape -> {
            String name = escape.group(1);
            return Matcher.quoteReplacement(
                    switch (name.charAt(0)) {
                        case 'n' -> "\n";
                        case 'r' -> "\r";
                        case 't' -> "\t";
                        case 'u' -> Character.toString(Integer.parseInt(name.substring(1), 16));
                        default -> name;
                    });
        });
        if (text.codePoints().anyMatch(each -> Character.getType(each) == Character.SURROGATE)) {
            throw new BakeException(
                    written.where(),
                    "an escape gives half of a surrogate pair",
                    "add the other half, or write the character itself");
        }
        return text;
    }
}
