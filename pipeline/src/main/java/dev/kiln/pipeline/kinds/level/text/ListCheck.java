package dev.kiln.pipeline.kinds.level.text;

import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.kinds.level.text.ArchetypeScanner.Token;
import dev.kiln.pipeline.kinds.level.text.ArchetypeScanner.Type;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Refuses a list in an archetype that is valid syntax but is very likely a mistake. */
final class ListCheck {
    private static final Pattern WHOLE = Pattern.compile("[-+]?\\d+");
    private static final Pattern DIGITS = Pattern.compile("\\d+f?");
    private static final Pattern COLOUR =
            Pattern.compile("(?m)^[ \\t,]*+(#\\p{XDigit}{6}(\\p{XDigit}{2})?)[ \\t,]*+($|#|//)");

    private ListCheck() {}

    /** @param tokens the first token of each item, and the closing bracket */
    static void run(List<Token> tokens) {
        boolean omitsCommas = false;
        for (int i = 1; i < tokens.size() - 1; i++) {
            omitsCommas |= !tokens.get(i).gap().contains(",");
        }
        for (int i = 0; i < tokens.size(); i++) {
            Token token = tokens.get(i);
            Matcher colour = COLOUR.matcher(token.gap());
            if (colour.find()) {
                throw new BakeException(
                        token.where(),
                        "'" + colour.group(1) + "' before this starts a comment",
                        "put a colour in quotes or write it with 0x, and put a space after a comment's #");
            }
            boolean isPair = followsAComma(tokens, i) && !followsAComma(tokens, i - 1) && !followsAComma(tokens, i + 1);
            if (isPair && (omitsCommas || token.text().matches("0\\d+"))) {
                throw new BakeException(
                        tokens.get(i - 1).where(),
                        "'" + tokens.get(i - 1).text() + "," + token.text() + "' may be one number or two",
                        "write fractions with a point, or put a space after the comma");
            }
        }
    }

    /** Whether digits come straight after a whole number and a comma. */
    private static boolean followsAComma(List<Token> tokens, int index) {
        return index > 0
                && index < tokens.size()
                && tokens.get(index).gap().equals(",")
                && is(DIGITS, tokens.get(index))
                && is(WHOLE, tokens.get(index - 1));
    }

    private static boolean is(Pattern pattern, Token token) {
        return token.type() == Type.WORD && pattern.matcher(token.text()).matches();
    }
}
