package dev.kiln.pipeline.kinds.shader.dryrun;

import dev.kiln.pipeline.baker.BakeException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Set;

/** Bounds the height of an expression's tree, which the compilers walk by recursion, from its operators and brackets. */
final class ExpressionLimits {
    private static final int MAX_OPERATORS = 8192;
    private static final int MAX_DEPTH = 1024;

    /** GL_EXT_spirv_intrinsics writes raw instructions, which no target's rules or reflection would see through. */
    private static final Set<String> INTRINSICS = Set.of(
            "spirv_instruction",
            "spirv_execution_mode",
            "spirv_execution_mode_id",
            "spirv_decorate",
            "spirv_decorate_id",
            "spirv_decorate_string",
            "spirv_storage_class",
            "spirv_type");

    private final Deque<Bracket> outer = new ArrayDeque<>();
    private Bracket inner = new Bracket(false);
    private String previous = ";";

    private static final class Bracket {
        /** Whether its commas separate arguments or elements, rather than being operators. */
        final boolean list;

        int height;
        int tallest;

        Bracket(boolean list) {
            this.list = list;
        }

        int endPart() {
            tallest = Math.max(tallest, height);
            height = 0;
            return tallest;
        }
    }

    void add(String token) {
        switch (token) {
            case "(" -> open(Lexer.isName(previous) || previous.equals("]"));
            case "[" -> open(false);
            case "{" -> open(previous.equals("=") || inner.list);
            case ")", "]" -> close(1);
            case "}" -> close(0);
            case ";" -> inner.height = 0;
            default -> {
                if (token.equals(",") && inner.list) {
                    inner.endPart();
                } else if (!Character.isJavaIdentifierPart(token.charAt(0)) && !isDecimalPoint(token)) {
                    inner.height++;
                }
            }
        }
        if (inner.height > MAX_OPERATORS) {
            throw new BakeException(
                    "this expression chains more than " + MAX_OPERATORS + " operators", "use a loop, or split it");
        } else if (token.equals("(") && INTRINSICS.contains(previous)) {
            throw new BakeException(
                    "no target has GL_EXT_spirv_intrinsics",
                    "compile this yourself and pack the SPIR-V as a raw asset");
        }
        previous = token;
    }

    private boolean isDecimalPoint(String token) {
        return token.equals(".") && Character.isDigit(previous.charAt(0));
    }

    private void open(boolean list) {
        if (outer.size() == MAX_DEPTH) {
            throw new BakeException("brackets are nested more than " + MAX_DEPTH + " deep here", "use functions");
        }
        outer.push(inner);
        inner = new Bracket(list);
    }

    /** @param weight 1 if what the brackets held is an operand, and 0 if it stands alone */
    private void close(int weight) {
        int height = inner.endPart();
        inner = outer.isEmpty() ? inner : outer.pop();
        inner.height = weight * (Math.max(inner.height, height) + 1);
    }
}
