package dev.kiln.ship.web;

import static java.util.stream.Collectors.joining;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.teavm.callgraph.CallGraph;
import org.teavm.callgraph.CallGraphNode;
import org.teavm.callgraph.CallSite;
import org.teavm.diagnostics.DefaultProblemTextConsumer;
import org.teavm.diagnostics.Problem;
import org.teavm.model.FieldReference;
import org.teavm.model.MethodReference;
import org.teavm.model.TextLocation;

/** Tells the compiler's problems by the line of the game that leads to each, once for a line. */
final class ProblemReport {
    /** The text of a problem whose parameters are a method, and why it cannot be called. */
    static final String REFUSED = "{{m0}} is refused";

    private static final int MOST_LINES = 20;

    private final CompilerClasspath classpath;
    private final CallGraph calls;

    /**
     * A place on the way to a problem.
     *
     * @param next what is called here; null at the problem itself
     */
    private record Step(
            MethodReference method,
            @Nullable TextLocation location,
            @Nullable Step next) {
        int depth() {
            return next == null ? 0 : 1 + next.depth();
        }

        String file() {
            return location == null || location.getFileName() == null ? method.getClassName() : location.getFileName();
        }

        int line() {
            return location == null ? 0 : location.getLine();
        }
    }

    private record Found(Problem problem, Step from) {}

    ProblemReport(CompilerClasspath classpath, CallGraph calls) {
        this.classpath = classpath;
        this.calls = calls;
    }

    String describe(List<Problem> problems) {
        Map<Step, String> lines = new TreeMap<>(Comparator.comparing(Step::file).thenComparingInt(Step::line));
        // The nearest problem says most about a line, and a refusal has its own advice.
        List<Found> found = problems.stream()
                .filter(ProblemReport::hasPlace)
                .map(problem -> new Found(problem, firstInGame(problem)))
                .sorted(Comparator.comparingInt((Found each) -> each.from().depth())
                        .thenComparing(each -> !each.problem().getText().equals(REFUSED)))
                .toList();
        found.forEach(each -> lines.computeIfAbsent(each.from(), from -> line(from, each.problem())));
        List<String> all = new ArrayList<>();
        lines.forEach((from, line) -> {
            if (isInGame(from)) {
                all.add(line);
            }
        });
        // Beside lines of the game, the others mostly follow from them.
        if (all.isEmpty()) {
            all.addAll(lines.values());
            problems.stream()
                    .filter(problem -> !hasPlace(problem))
                    .forEach(problem -> all.add("error: " + textOf(problem)));
        }
        return "the game has code that cannot run in a browser:\n"
                + all.stream().limit(MOST_LINES).collect(joining("\n"))
                + (all.size() > MOST_LINES ? "\nand " + (all.size() - MOST_LINES) + " more" : "");
    }

    private static boolean hasPlace(Problem problem) {
        return problem.getLocation() != null && problem.getLocation().getMethod() != null;
    }

    private boolean isInGame(Step step) {
        return step.line() > 0 && classpath.isGames(step.method().getClassName());
    }

    /** Walks up through the callers, nearest first. If none is the game's, the problem's own place is given. */
    private Step firstInGame(Problem problem) {
        Step start = new Step(
                problem.getLocation().getMethod(), problem.getLocation().getSourceLocation(), null);
        Deque<Step> open = new ArrayDeque<>(List.of(start));
        Set<MethodReference> seen = new HashSet<>(Set.of(start.method()));
        for (Step step; (step = open.poll()) != null; ) {
            if (isInGame(step)) {
                return step;
            }
            CallGraphNode node = calls.getNode(step.method());
            for (CallSite site : node == null ? List.<CallSite>of() : node.getCallerCallSites()) {
                for (CallGraphNode caller : site.getCallers()) {
                    if (caller.getMethod() != null && seen.add(caller.getMethod())) {
                        TextLocation location =
                                site.getLocations(caller).stream().findFirst().orElse(null);
                        open.add(new Step(caller.getMethod(), location, step));
                    }
                }
            }
        }
        return start;
    }

    private static String line(Step from, Problem problem) {
        Step next = from.next();
        String who = from.file() + ":" + from.line() + ": error: "
                + from.method().getClassName().replaceFirst("\\$\\w*\\$?lambda.*", "")
                + (next == null ? "" : " calls " + nameOf(next.method()) + ", which");
        Object[] parameters = problem.getParams();
        if (problem.getText().equals(REFUSED)) {
            return who + " uses " + nameOf(parameters[0]) + ", but " + parameters[1];
        } else if (problem.getText().endsWith("was not found") && parameters.length == 1) {
            return who + " uses " + nameOf(parameters[0])
                    + ", and a browser does not have that; do without it, or reach it only from the desktop's main";
        }
        return who + " cannot be compiled: " + textOf(problem);
    }

    private static String nameOf(Object subject) {
        if (subject instanceof MethodReference method) {
            return method.getClassName() + (method.getName().startsWith("<") ? "" : "." + method.getName());
        }
        return subject instanceof FieldReference field
                ? field.getClassName() + "." + field.getFieldName()
                : subject.toString();
    }

    private static String textOf(Problem problem) {
        DefaultProblemTextConsumer text = new DefaultProblemTextConsumer();
        problem.render(text);
        return text.getText();
    }
}
