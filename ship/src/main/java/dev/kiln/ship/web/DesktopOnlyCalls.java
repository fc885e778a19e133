package dev.kiln.ship.web;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.teavm.dependency.AbstractDependencyListener;
import org.teavm.dependency.DependencyAgent;
import org.teavm.dependency.MethodDependency;
import org.teavm.model.CallLocation;
import org.teavm.model.Instruction;
import org.teavm.model.MethodReader;
import org.teavm.model.MethodReference;
import org.teavm.model.ValueType;
import org.teavm.model.instructions.InvokeInstruction;

/**
 * Refuses calls that TeaVM would compile but that cannot work in a browser. TeaVM's files lie in memory, so a save
 * would be lost silently. Its reflection finds nothing, its threads cannot wait inside a frame, and its own locale data
 * is English.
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
                    "a game in a browser has one thread, which cannot wait; spread the work over updates"),
            new Rule(
                    "java\\.lang\\.StrictMath\\.(a?(sin|cos|tan)h?|atan2|exp(m1)?|log(10|1p)?|pow|cbrt|hypot)",
                    "a browser does not give its exact bits; use PortableMath for the same result everywhere, or else Math"),
            new Rule(
                    "java\\.text\\.(Simple)?DateFormat(Symbols)?\\..*",
                    "it knows only English in a browser; use java.time's DateTimeFormatter"),
            new Rule(
                    "java\\.text\\.(Message|Choice)Format\\..*",
                    "it knows only English in a browser; put the message in a string table"),
            new Rule(
                    "java\\.text\\.NumberFormat\\.getCurrencyInstance|java\\.util\\.Currency\\.getSymbol",
                    "a browser has no currency formats; write the sign in a DecimalFormat's pattern, or in a string table"),
            new Rule(
                    "java\\.util\\.(Locale|Currency|TimeZone)\\.getDisplay\\w+|java\\.(util|text)\\.\\w+\\.getAvailableLocales",
                    "a browser has no names of languages, countries, currencies or time zones; put those that you show"
                            + " in a string table"),
            new Rule(
                    "java\\.text\\.(FieldPosition\\.get(Begin|End)Index|Format\\.formatToCharacterIterator)",
                    "a format does not tell where its fields are in a browser; search the text"));

    /** Kiln makes tables of floats with StrictMath, to which the last bit of a double does not matter. */
    private static final Pattern KILN_INTERNALS = Pattern.compile("dev\\.kiln\\.(core|pack)\\.internal\\..*");

    private static final String STACK_OVERFLOW = "java.lang.StackOverflowError";

    private final CompilerClasspath classpath;
    private final ConstantPatterns patterns;

    private record Rule(Pattern methods, String advice) {
        Rule(String methods, String advice) {
            this(Pattern.compile(methods), advice);
        }
    }

    DesktopOnlyCalls(CompilerClasspath classpath, ConstantPatterns patterns) {
        this.classpath = classpath;
        this.patterns = patterns;
    }

    @Override
    public void completing(DependencyAgent agent) {
        for (MethodReference caller : agent.getReachableMethods()) {
            if (agent.getMethod(caller) instanceof MethodDependency reached
                    && reached.isUsed()
                    && !reached.isMissing()) {
                Instructions.find(reached.getMethod(), InvokeInstruction.class)
                        .forEach(call -> check(agent, reached, call));
                checkHandlers(agent, reached.getMethod());
            }
        }
    }

    private void check(DependencyAgent agent, MethodDependency caller, InvokeInstruction call) {
        // The method is resolved first, because a call may name a subclass, such as a game's own Thread.
        MethodReader declared = agent.getClassSource().resolve(call.getMethod());
        MethodReference method = declared == null ? call.getMethod() : declared.getReference();
        String called = method.getClassName() + "." + method.getName();
        String callerClass = caller.getReference().getClassName();
        if (called.startsWith("java.lang.StrictMath.")
                && KILN_INTERNALS.matcher(callerClass).matches()) {
            return;
        }
        Optional<String> advice = RULES.stream()
                .filter(rule -> rule.methods().matcher(called).matches())
                .map(Rule::advice)
                .findFirst()
                .or(() -> patterns.refusal(caller.getMethod(), call));
        // Calls inside TeaVM's class library are skipped. Only a call that is refused here could reach them.
        if (advice.isPresent() && classpath.entryOf(callerClass).isPresent()) {
            CallLocation place = new CallLocation(caller.getReference(), call.getLocation());
            agent.getDiagnostics().error(place, ProblemReport.REFUSED, method, advice.get());
        }
    }

    /** Only the game's own code is held to this. A library catches the error as a last resort, and cannot be changed. */
    private void checkHandlers(DependencyAgent agent, MethodReader method) {
        Instructions.find(method, Instruction.class).stream()
                .filter(each -> each.getLocation() != null && each.getLocation().getLine() > 0)
                .filter(each -> each.getBasicBlock().getTryCatchBlocks().stream()
                        .anyMatch(guard -> STACK_OVERFLOW.equals(guard.getExceptionType())))
                .findFirst()
                .filter(first -> classpath.isGames(method.getOwnerName()))
                .ifPresent(first -> agent.getDiagnostics()
                        .error(
                                new CallLocation(method.getReference(), first.getLocation()),
                                ProblemReport.REFUSED,
                                new MethodReference(STACK_OVERFLOW, "<init>", ValueType.VOID),
                                "in a browser a stack overflow stops the game, past any catch; limit the depth"));
    }
}
