package dev.kiln.pipeline.kinds.shader.dryrun;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Splits GLSL into lines of tokens. A comment or a backslash at the line's end joins lines, as in C. */
final class Lexer {
    /** Stands for a bracket that directly follows a macro's name in its definition, and so opens its parameters. */
    static final String PARAMETERS = "#(";

    private static final Set<String> PAIRS = Set.of("##", "&&", "||", "==", "!=", "<=", ">=", "<<", ">>");

    private final String text;
    private final TokenBudget budget;
    private int at;
    private int line = 1;

    Lexer(String text, TokenBudget budget) {
        this.text = text;
        this.budget = budget;
    }

    static boolean isName(String token) {
        return isWordPart(token.charAt(0)) && !Character.isDigit(token.charAt(0));
    }

    boolean hasNext() {
        return at < text.length();
    }

    /** The number of the line that {@link #next} starts on. */
    int line() {
        return line;
    }

    List<String> next() {
        List<String> tokens = new ArrayList<>();
        int lastEnd = at;
        while (skipBlanks()) {
            int start = at;
            skipToken();
            boolean parameters = start == lastEnd
                    && text.charAt(start) == '('
                    && tokens.size() == 3
                    && tokens.get(0).equals("#")
                    && tokens.get(1).equals("define");
            tokens.add(parameters ? PARAMETERS : text.substring(start, at));
            lastEnd = at;
            budget.spend(1);
        }
        return tokens;
    }

    /** Whether a token follows on this line. If none does, the line's end is passed. */
    private boolean skipBlanks() {
        while (at < text.length()) {
            char next = text.charAt(at);
            if (next == '\n') {
                skipTo(at + 1);
                return false;
            } else if (next <= ' ') {
                at++;
            } else if (text.startsWith("\\\n", at)) {
                skipTo(at + 2);
            } else if (text.startsWith("/*", at)) {
                int close = text.indexOf("*/", at + 2);
                skipTo(close < 0 ? text.length() : close + 2);
            } else if (text.startsWith("//", at)) {
                while (at < text.length() && (text.charAt(at) != '\n' || text.charAt(at - 1) == '\\')) {
                    skipTo(at + 1);
                }
            } else {
                return true;
            }
        }
        return false;
    }

    private void skipToken() {
        char first = text.charAt(at++);
        if (isWordPart(first)) {
            while (at < text.length() && isWordPart(text.charAt(at))) {
                at++;
            }
        } else if (first == '"') {
            while (at < text.length() && text.charAt(at) != '\n' && text.charAt(at++) != '"') {
                // A string ends at its quote, or else with its line.
            }
        } else if (at < text.length() && PAIRS.contains(text.substring(at - 1, at + 1))) {
            at++;
        }
    }

    private void skipTo(int end) {
        for (; at < end; at++) {
            line += text.charAt(at) == '\n' ? 1 : 0;
        }
    }

    private static boolean isWordPart(char c) {
        return c == '_' || Character.isLetterOrDigit(c);
    }
}
