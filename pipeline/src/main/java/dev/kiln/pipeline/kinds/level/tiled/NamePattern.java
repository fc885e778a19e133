package dev.kiln.pipeline.kinds.level.tiled;

import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.kinds.document.DocumentNode;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/**
 * A world's regular expression, which extracts two numbers from a file's name. One that backtracks too much is refused.
 */
final class NamePattern {
    private static final int LONGEST = 256;
    private static final int MAX_STEPS = 100_000;
    private static final String EXPECTED = "a regular expression of up to " + LONGEST + " characters with two groups";

    private final DocumentNode written;
    private final Pattern pattern;
    private int steps;

    NamePattern(DocumentNode written) {
        this.written = written;
        // A huge repeat count on an empty match would loop without reading a character, which the counter would not
        // notice.
        if (written.text().length() > LONGEST || written.text().matches("(?s).*(\\{\\d{3}|\\}[)?+]*\\{).*")) {
            throw written.wrong(EXPECTED + " and no large counts");
        }
        try {
            pattern = Pattern.compile(written.text());
        } catch (PatternSyntaxException e) {
            throw written.wrong(EXPECTED);
        }
        if (pattern.matcher("").groupCount() < 2) {
            throw written.wrong(EXPECTED);
        }
    }

    /** The two numbers, if the name matches. */
    Optional<int[]> numbers(String name) {
        steps = 0;
        Matcher match = pattern.matcher(new CountingText(name));
        try {
            return match.find()
                    ? Optional.of(new int[] {Integer.parseInt(match.group(1)), Integer.parseInt(match.group(2))})
                    : Optional.empty();
        } catch (NumberFormatException e) {
            throw new BakeException(
                    written.where(),
                    "the pattern's groups are not numbers in '" + name + "'",
                    "match digits with them");
        }
    }

    /** Text that counts how often it is read. */
    private final class CountingText implements CharSequence {
        private final String text;

        CountingText(String text) {
            this.text = text;
        }

        @Override
        public char charAt(int index) {
            if (++steps > MAX_STEPS) {
                throw new BakeException(written.where(), "the pattern takes too long on '" + text + "'", "simplify it");
            }
            return text.charAt(index);
        }

        @Override
        public int length() {
            return text.length();
        }

        @Override
        public CharSequence subSequence(int start, int end) {
            return text.subSequence(start, end);
        }

        @Override
        public String toString() {
            return text;
        }
    }
}
