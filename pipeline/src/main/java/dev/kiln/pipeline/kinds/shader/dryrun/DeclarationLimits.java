package dev.kiln.pipeline.kinds.shader.dryrun;

import dev.kiln.pipeline.baker.BakeException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Bounds structs and variables. The compilers visit every member of a struct, however deep, and write a comparison or a
 * copy out element by element. Arrays in blocks are exempt, since they are mostly read an element at a time.
 */
final class DeclarationLimits {
    private static final int MAX_MEMBERS = 4096;
    private static final int MAX_ELEMENTS = 1 << 16;

    /** The words that can stand before a name without being its type. */
    private static final Set<String> STATEMENTS = Set.of("return", "else", "do", "case");

    private static final Size PLAIN = new Size(1, 1);

    private final Map<String, Size> structs = new HashMap<>();
    private final Map<String, Integer> constants = new HashMap<>();
    private final List<String> statement = new ArrayList<>();
    private String struct = "";
    private boolean inBlock;

    /** {@code members} counts those of nested structs, and {@code elements} each array element too. Doubles do not wrap. */
    private record Size(double members, double elements) {}

    void add(String token) {
        if (token.equals("{") || token.equals(";")) {
            endStatement(token.equals("{"));
        } else if (token.equals("}")) {
            statement.clear();
            if (!struct.isEmpty()) {
                // It is the type of any variables that follow.
                statement.add(struct);
            }
            struct = "";
            inBlock = false;
        } else {
            statement.add(token);
        }
    }

    private void endStatement(boolean opens) {
        int last = statement.size() - 1;
        if (opens && last > 0 && statement.get(last - 1).equals("struct")) {
            struct = statement.get(last);
            structs.put(struct, new Size(0, 0));
        } else if (opens && (statement.contains("buffer") || statement.contains("uniform"))) {
            inBlock = true;
        } else if (!inBlock && !statement.contains("uniform")) {
            declarators();
        }
        statement.clear();
    }

    /** Finds each {@code type[a] name[b]}, and the {@code , name[b]} that follow it. */
    private void declarators() {
        Size type = null;
        int typeDepth = 0;
        int depth = 0;
        for (int at = 0; at < statement.size(); at++) {
            String token = statement.get(at);
            depth += token.equals("(") ? 1 : token.equals(")") ? -1 : 0;
            if (Lexer.isName(token) && !STATEMENTS.contains(token) && isName(afterArrays(at + 1))) {
                Size element = structs.getOrDefault(token, PLAIN);
                type = new Size(element.members, element.elements * length(at + 1));
                typeDepth = depth;
                declare(type, afterArrays(at + 1));
            } else if (token.equals(",") && type != null && depth == typeDepth && isName(at + 1)) {
                declare(type, at + 1);
            }
        }
    }

    private void declare(Size type, int at) {
        String name = statement.get(at);
        int next = afterArrays(at + 1);
        if (isName(next)) {
            // What was taken for a type and a name is a qualifier and a type.
            return;
        }
        double elements = type.elements * length(at + 1);
        Size before = structs.get(struct);
        if (before != null) {
            structs.put(struct, new Size(before.members + type.members, before.elements + elements));
            if (before.members + type.members > MAX_MEMBERS) {
                throw new BakeException(
                        "'" + struct + "' has more than " + MAX_MEMBERS + " members, with those of the structs in it",
                        "use arrays");
            }
        } else if (elements > MAX_ELEMENTS) {
            throw new BakeException(
                    "'" + name + "' has more than " + MAX_ELEMENTS + " elements", "keep them in a storage buffer");
        } else if (statement.get(0).equals("const")
                && is(next, "=")
                && statement.get(1).endsWith("int")) {
            int end = next;
            while (end < statement.size() && !is(end, ",")) {
                end++;
            }
            constants.put(name, IntegerExpression.evaluate(statement.subList(next + 1, end), constants));
        }
    }

    /** The product of the lengths in the brackets from {@code at} on. One that is not known counts as 2. */
    private double length(int at) {
        double product = 1;
        for (int open = at; is(open, "["); open = afterBracket(open)) {
            int close = Math.max(open + 1, afterBracket(open) - 1);
            int length = IntegerExpression.evaluate(statement.subList(open + 1, close), constants);
            product *= length > 0 ? length : 2;
        }
        return product;
    }

    private int afterArrays(int at) {
        int next = at;
        while (is(next, "[")) {
            next = afterBracket(next);
        }
        return next;
    }

    private int afterBracket(int open) {
        int at = open + 1;
        for (int depth = 1; at < statement.size() && depth > 0; at++) {
            depth += is(at, "[") ? 1 : is(at, "]") ? -1 : 0;
        }
        return at;
    }

    private boolean isName(int at) {
        return at < statement.size() && Lexer.isName(statement.get(at));
    }

    private boolean is(int at, String token) {
        return at < statement.size() && statement.get(at).equals(token);
    }
}
