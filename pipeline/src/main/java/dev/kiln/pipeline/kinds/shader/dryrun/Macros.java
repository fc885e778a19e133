package dev.kiln.pipeline.kinds.shader.dryrun;

import dev.kiln.pipeline.baker.BakeException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The macros that are defined, and their expansion. A faulty use is left for the compiler to report. */
final class Macros {
    private static final int MAX_NESTING = 256;

    /** glslang's own limit, past which it reports an error. */
    private static final int MAX_TOKEN_LENGTH = 1024;

    /** Followed by a macro's name, it marks the end of that macro's replacement. No token starts with it. */
    private static final String END = " ";

    private final Map<String, Macro> defined = new HashMap<>();
    private final Set<String> expanding = new HashSet<>();
    private final TokenBudget budget;

    private record Macro(@Nullable List<String> parameters, List<String> body) {}

    Macros(TokenBudget budget) {
        this.budget = budget;
    }

    boolean has(String name) {
        return defined.containsKey(name);
    }

    /** @param rest what follows the name in a {@code #define} line */
    void define(String name, List<String> rest) {
        if (rest.isEmpty() || !rest.get(0).equals(Lexer.PARAMETERS) || !rest.contains(")")) {
            defined.put(name, new Macro(null, rest));
            return;
        }
        List<String> parameters = new ArrayList<>(rest.subList(1, rest.indexOf(")")));
        parameters.removeAll(List.of(","));
        defined.put(name, new Macro(parameters, rest.subList(rest.indexOf(")") + 1, rest.size())));
    }

    void undefine(String name) {
        defined.remove(name);
    }

    List<String> expand(List<String> tokens) {
        for (String token : tokens) {
            if (has(token)) {
                return expand(tokens, 0);
            }
        }
        return tokens;
    }

    private List<String> expand(List<String> tokens, int nesting) {
        if (nesting > MAX_NESTING) {
            throw new BakeException(
                    "macros are nested more than " + MAX_NESTING + " deep in each other's arguments", "use a loop");
        }
        List<String> output = new ArrayList<>();
        Deque<String> input = new ArrayDeque<>(tokens);
        while (peek(input) != null) {
            String token = input.pop();
            Macro macro = expanding.contains(token) ? null : defined.get(token);
            if (macro == null || macro.parameters != null && !"(".equals(peek(input))) {
                output.add(token);
                continue;
            }
            List<String> replacement = macro.parameters == null
                    ? substitute(macro.body, List.of(), List.of(), nesting)
                    : substitute(macro.body, macro.parameters, arguments(input), nesting);
            expanding.add(token);
            input.push(END + token);
            for (int i = replacement.size() - 1; i >= 0; i--) {
                input.push(replacement.get(i));
            }
        }
        return output;
    }

    /** The next token, once the macros whose replacements end before it may be expanded again. */
    private @Nullable String peek(Deque<String> input) {
        while (!input.isEmpty() && input.getFirst().startsWith(END)) {
            expanding.remove(input.pop().substring(END.length()));
        }
        return input.peek();
    }

    private List<List<String>> arguments(Deque<String> input) {
        List<List<String>> arguments = new ArrayList<>();
        int depth = 0;
        do {
            String token = input.pop();
            budget.spend(1);
            depth += token.equals("(") ? 1 : token.equals(")") ? -1 : 0;
            if (depth == 1 && (token.equals("(") || token.equals(","))) {
                arguments.add(new ArrayList<>());
            } else if (depth > 0) {
                arguments.get(arguments.size() - 1).add(token);
            }
        } while (depth > 0 && peek(input) != null);
        return arguments;
    }

    private List<String> substitute(
            List<String> body, List<String> parameters, List<List<String>> arguments, int nesting) {
        List<List<String>> expanded = new ArrayList<>();
        for (List<String> argument : arguments) {
            expanded.add(expand(argument, nesting + 1));
        }
        List<String> replacement = new ArrayList<>();
        for (int i = 0; i < body.size(); i++) {
            boolean joinsLast = i > 0 && body.get(i - 1).equals("##");
            boolean joinsNext = i + 1 < body.size() && body.get(i + 1).equals("##");
            int parameter = parameters.indexOf(body.get(i));
            List<String> part = parameter < 0 || parameter >= arguments.size()
                    ? body.subList(i, i + 1)
                    : (joinsLast || joinsNext ? arguments : expanded).get(parameter);
            budget.spend(Math.max(1, part.size()));
            if (joinsLast && !replacement.isEmpty() && !part.isEmpty()) {
                String pasted = replacement.remove(replacement.size() - 1) + part.get(0);
                replacement.add(pasted.substring(0, Math.min(pasted.length(), MAX_TOKEN_LENGTH)));
                replacement.addAll(part.subList(1, part.size()));
            } else if (!body.get(i).equals("##")) {
                replacement.addAll(part);
            }
        }
        return replacement;
    }
}
