package dev.kiln.pipeline.kinds.shader.dryrun;

import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.kinds.shader.compile.SourceSet;
import dev.kiln.pipeline.kinds.shader.spirv.SourceLine;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;

/** Follows a stage's directives as the compiler will, and measures what comes out. */
public final class DryRun {
    private final SourceSet sources;
    private final TokenBudget budget = new TokenBudget();
    private final Macros macros = new Macros(budget);
    private final ExpressionLimits expressions = new ExpressionLimits();
    private final DeclarationLimits declarations = new DeclarationLimits();
    private final Deque<Branch> branches = new ArrayDeque<>();
    private SourceLine line = SourceLine.UNKNOWN;
    private boolean es;

    /** The state of an open {@code #if}. */
    private enum Branch {
        TAKEN,
        SEEKING,
        DONE
    }

    private DryRun(SourceSet sources) {
        this.sources = sources;
    }

    /**
     * @param sources not to be compiled afterwards, since they remember what has been included
     * @throws BakeException at the line where the stage passes a limit
     */
    public static void check(SourceSet sources, Map<String, String> defines) {
        DryRun run = new DryRun(sources);
        run.define("VULKAN", "100");
        defines.forEach(run::define);
        try {
            run.read(sources.main(), 0);
        } catch (BakeException tooLarge) {
            throw new BakeException(sources.locate(run.line), tooLarge.problem(), tooLarge.remedy());
        }
    }

    private void define(String name, String text) {
        macros.define(name, new Lexer(text, budget).next());
    }

    private void read(SourceSet.Labelled file, int depth) {
        // A macro's arguments may go on over lines, so text is held back while a bracket is open or may follow.
        List<String> text = new ArrayList<>();
        int open = 0;
        for (Lexer lexer = new Lexer(file.text(), budget); lexer.hasNext(); ) {
            if (text.isEmpty()) {
                line = new SourceLine(file.label(), lexer.line());
            }
            List<String> tokens = lexer.next();
            if (tokens.size() > 1 && tokens.get(0).equals("#")) {
                measure(text);
                directive(tokens.get(1), tokens.subList(2, tokens.size()), depth);
            } else if (isActive() && !tokens.isEmpty()) {
                text.addAll(tokens);
                for (String token : tokens) {
                    open += token.equals("(") ? 1 : token.equals(")") ? -1 : 0;
                }
                if (open <= 0 && !macros.has(tokens.get(tokens.size() - 1))) {
                    measure(text);
                }
            }
        }
        measure(text);
    }

    private void measure(List<String> text) {
        for (String token : macros.expand(text)) {
            expressions.add(token);
            declarations.add(token);
        }
        text.clear();
    }

    private boolean isActive() {
        return branches.isEmpty() || branches.peek() == Branch.TAKEN;
    }

    private void directive(String name, List<String> rest, int depth) {
        switch (name) {
            case "if", "ifdef", "ifndef" -> branches.push(isActive() ? choose(name, rest) : Branch.DONE);
            case "elif", "else" -> branches.push(branches.poll() == Branch.SEEKING ? choose(name, rest) : Branch.DONE);
            case "endif" -> branches.poll();
            default -> {
                if (isActive() && !rest.isEmpty()) {
                    act(name, rest, depth);
                }
            }
        }
    }

    private void act(String name, List<String> rest, int depth) {
        switch (name) {
            case "define" -> macros.define(rest.get(0), rest.subList(1, rest.size()));
            case "undef" -> macros.undefine(rest.get(0));
            case "include" -> include(String.join("", rest), depth + 1);
            case "line" -> evaluate(rest);
            case "version" -> {
                define("__VERSION__", rest.get(0));
                es = rest.contains("es");
            }
            default -> {
                // The others neither define nor expand anything.
            }
        }
    }

    private void include(String name, int depth) {
        SourceSet.Labelled file;
        try {
            String path = name.substring(1, Math.max(1, name.length() - 1));
            file = sources.include(path, name.startsWith("\""), line.file(), depth);
        } catch (BakeException forTheCompilerToReport) {
            return;
        }
        read(file, depth);
    }

    private Branch choose(String directive, List<String> rest) {
        boolean holds =
                switch (directive) {
                    case "else" -> true;
                    case "ifdef" -> !rest.isEmpty() && isDefined(rest.get(0));
                    case "ifndef" -> !rest.isEmpty() && !isDefined(rest.get(0));
                    default -> evaluate(rest) != 0;
                };
        return holds ? Branch.TAKEN : Branch.SEEKING;
    }

    private int evaluate(List<String> condition) {
        List<String> tokens = new ArrayList<>();
        boolean asked = false;
        for (String token : condition) {
            if (token.equals("defined")) {
                asked = true;
            } else if (Lexer.isName(token) && (asked || token.startsWith("GL_"))) {
                tokens.add(isDefined(token) ? "1" : "0");
                asked = false;
            } else {
                tokens.add(token);
            }
        }
        return IntegerExpression.evaluate(macros.expand(tokens), Map.of());
    }

    /** glslang defines a macro for each extension that it knows, which is nearly all. */
    private boolean isDefined(String name) {
        return name.equals("GL_ES") ? es : name.startsWith("GL_") || macros.has(name);
    }
}
