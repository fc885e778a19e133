package dev.kiln.pipeline.kinds.shader.dryrun;

import dev.kiln.pipeline.baker.BakeException;
import java.util.List;
import java.util.Map;

/** Evaluates the condition of an {@code #if} or the length of an array. Whatever is not understood counts as 0. */
final class IntegerExpression {
    /** glslang evaluates a directive by recursion, with no bound of its own. */
    private static final int MAX_TOKENS = 4096;

    /** From the loosest to the tightest. */
    private static final List<List<String>> OPERATORS = List.of(
            List.of("||"),
            List.of("&&"),
            List.of("|"),
            List.of("^"),
            List.of("&"),
            List.of("==", "!="),
            List.of("<", ">", "<=", ">="),
            List.of("<<", ">>"),
            List.of("+", "-"),
            List.of("*", "/", "%"));

    private final List<String> tokens;
    private final Map<String, Integer> constants;
    private int at;

    private IntegerExpression(List<String> tokens, Map<String, Integer> constants) {
        this.tokens = tokens;
        this.constants = constants;
    }

    static int evaluate(List<String> tokens, Map<String, Integer> constants) {
        if (tokens.size() > MAX_TOKENS) {
            throw new BakeException("this constant expression has more than " + MAX_TOKENS + " tokens", "split it");
        }
        return new IntegerExpression(tokens, constants).binary(0);
    }

    private int binary(int level) {
        if (level == OPERATORS.size()) {
            return unary();
        }
        int value = binary(level + 1);
        while (at < tokens.size() && OPERATORS.get(level).contains(tokens.get(at))) {
            value = apply(tokens.get(at++), value, binary(level + 1));
        }
        return value;
    }

    private int unary() {
        String token = at < tokens.size() ? tokens.get(at++) : "0";
        return switch (token) {
            case "+" -> unary();
            case "-" -> -unary();
            case "~" -> ~unary();
            case "!" -> truth(unary() == 0);
            case "(" -> {
                int value = binary(0);
                at++;
                yield value;
            }
            default -> Character.isDigit(token.charAt(0)) ? number(token) : constants.getOrDefault(token, 0);
        };
    }

    private static int number(String token) {
        try {
            return Long.decode(token.replace("u", "").replace("U", "")).intValue();
        } catch (NumberFormatException notWhole) {
            return 0;
        }
    }

    private static int apply(String operator, int left, int right) {
        return switch (operator) {
            case "||" -> truth(left != 0 || right != 0);
            case "&&" -> truth(left != 0 && right != 0);
            case "|" -> left | right;
            case "^" -> left ^ right;
            case "&" -> left & right;
            case "==" -> truth(left == right);
            case "!=" -> truth(left != right);
            case "<" -> truth(left < right);
            case ">" -> truth(left > right);
            case "<=" -> truth(left <= right);
            case ">=" -> truth(left >= right);
            case "<<" -> left << right;
            case ">>" -> left >> right;
            case "+" -> left + right;
            case "-" -> left - right;
            case "*" -> left * right;
            case "/" -> right == 0 ? 0 : left / right;
            default -> right == 0 ? 0 : left % right;
        };
    }

    private static int truth(boolean holds) {
        return holds ? 1 : 0;
    }
}
