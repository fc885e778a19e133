package dev.kiln.ship.web;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.teavm.dependency.AbstractDependencyListener;
import org.teavm.dependency.DependencyAgent;
import org.teavm.dependency.MethodDependency;
import org.teavm.model.CallLocation;
import org.teavm.model.MethodReader;
import org.teavm.model.MethodReference;
import org.teavm.model.instructions.InvokeInstruction;

/**
 * Refuses calls that TeaVM would compile but that cannot work in a browser. TeaVM's files lie in memory, so a save
 * would be lost silently. Its reflection finds nothing, and its threads cannot wait inside a frame.
 */
final class DesktopOnlyCalls extends AbstractDependencyListener {
    private static final String FILES = "a browser has no files; keep data in game.storage(), and assets in a pack";
    private static final List<Rule> RULES = List.of(
            new Rule("dev\\.kiln\\.core\\.game\\.Game\\.(save|cache)Folder", FILES),
            new Rule("java\\.nio\\.file\\.Files\\..*", FILES),
            new Rule("java\\.io\\.(File(InputStream|OutputStream|Reader|Writer)?|RandomAccessFile)\\.<init>", FILES),
            new Rule("java\\.util\\.(zip\\.ZipFile|jar\\.JarFile)\\.<init>", FILES),
            new Rule(
                    "java\\.lang\\.Class\\.(forName|newInstance|get(Declared)?(Field|Method|Constructor)s?)",
                    "reflection finds nothing in a browser; name the classes and their members in code"),
            new Rule(
                    "java\\.net\\.URL\\.open(Connection|Stream)",
                    "a game in a browser cannot wait for an answer; get packs with game.assets().fetch(name)"),
            new Rule(
                    "dev\\.kiln\\.pack\\.Pack\\.open",
                    "a browser has no files; use Assets.pack() or game.assets().fetch(name)"),
            new Rule(
                    "java\\.lang\\.(Thread\\.(start|sleep|join)|Object\\.wait)|java\\.util\\.Timer\\.<init>"
                            + "|java\\.util\\.concurrent\\.(TimeUnit\\.sleep|\\w*BlockingQueue\\.(put|take))",
                    "a game in a browser has one thread, which cannot wait; spread the work over updates"));

    private final CompilerClasspath classpath;

    private record Rule(Pattern methods, String advice) {
        Rule(String methods, String advice) {
            this(Pattern.compile(methods), advice);
        }
    }

    DesktopOnlyCalls(CompilerClasspath classpath) {
        this.classpath = classpath;
    }

    @Override
    public void completing(DependencyAgent agent) {
        for (MethodReference caller : agent.getReachableMethods()) {
            if (agent.getMethod(caller) instanceof MethodDependency reached
                    && reached.isUsed()
                    && !reached.isMissing()) {
                Instructions.find(reached.getMethod(), InvokeInstruction.class)
                        .forEach(call -> check(agent, reached, call));
            }
        }
    }

    private void check(DependencyAgent agent, MethodDependency caller, InvokeInstruction call) {
        // The method is resolved first, because a call may name a subclass, such as a game's own Thread.
        MethodReader declared = agent.getClassSource().resolve(call.getMethod());
        MethodReference method = declared == null ? call.getMethod() : declared.getReference();
        String called = method.getClassName() + "." + method.getName();
        Optional<String> advice = RULES.stream()
                .filter(rule -> rule.methods().matcher(called).matches())
                .map(Rule::advice)
                .findFirst()
                .or(() -> Regexes.lackingEscape(caller.getMethod(), call)
                        .map(escape ->
                                "a regular expression has no " + escape + " in a browser; write it another way"));
        // Calls inside TeaVM's class library are skipped. Only a call that is refused here could reach them.
        if (advice.isPresent()
                && classpath.entryOf(caller.getReference().getClassName()).isPresent()) {
            CallLocation place = new CallLocation(caller.getReference(), call.getLocation());
            agent.getDiagnostics().error(place, ProblemReport.REFUSED, method, advice.get());
        }
    }
}
