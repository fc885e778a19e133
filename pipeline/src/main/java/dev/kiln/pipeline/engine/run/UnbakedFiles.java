package dev.kiln.pipeline.engine.run;

import dev.kiln.pack.shader.Shader;
import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.baker.Location;
import dev.kiln.pipeline.diagnostic.Diagnostic;
import dev.kiln.pipeline.diagnostic.Diagnostic.Severity;
import dev.kiln.pipeline.engine.result.StepResult.Query;
import dev.kiln.pipeline.engine.scan.ScannedFile;
import dev.kiln.pipeline.engine.scan.Sources;
import dev.kiln.pipeline.engine.step.BakeStep;
import dev.kiln.pipeline.engine.step.FinishedStep;
import dev.kiln.pipeline.engine.step.History;
import dev.kiln.pipeline.engine.step.Planner;
import dev.kiln.pipeline.internal.diagnostic.Diagnostics;
import dev.kiln.pipeline.kinds.raw.UnclaimedBaker;
import dev.kiln.pipeline.kinds.shader.compile.GlslText;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;

/** Points out files that were kept raw or left out, where the user may expect them to be baked. */
public final class UnbakedFiles {
    private static final int FILES_NAMED = 8;
    private static final String GLSL = ".glsl";

    /** Where each include has its {@code main}. The scan makes a new {@link ScannedFile} for a file that changed. */
    private Map<ScannedFile, Optional<Location>> entryPoints = new IdentityHashMap<>();

    /**
     * A line that names the raw files which a rule would bake; empty if there are none. A file that is as it was in
     * {@code last} has been named before, and is not opened again.
     */
    public static String hint(List<FinishedStep> singles, History last, Planner planner) {
        Map<String, List<String>> byKind = new TreeMap<>();
        for (FinishedStep finished : singles) {
            BakeStep step = finished.step();
            if (step.baker() instanceof UnclaimedBaker && !finished.result().failed()) {
                FinishedStep before = last.find(step);
                if (before == null || before.step() != step) {
                    ifReadable(step.source(), planner::importerOf)
                            .ifPresent(kind -> byKind.computeIfAbsent(kind, first -> new ArrayList<>())
                                    .add(step.name()));
                }
            }
        }
        List<String> phrases = new ArrayList<>();
        byKind.forEach((kind, names) -> phrases.add("kind = \"" + kind + "\" would bake " + listed(names)));
        return phrases.isEmpty()
                ? ""
                : "Packed raw: a rule with " + String.join("; one with ", phrases)
                        + ". Set kind = \"raw\" to keep them so";
    }

    /** Warns of each {@code .glsl} file that has a {@code main}, and is neither an asset nor included. */
    public void reportUnusedShaders(Sources sources, History steps, Diagnostics diagnostics) {
        Map<ScannedFile, Optional<Location>> known = entryPoints;
        entryPoints = new IdentityHashMap<>();
        Map<ScannedFile, Location> unused = new LinkedHashMap<>();
        for (ScannedFile source : sources.all()) {
            String name = source.name();
            if (name.regionMatches(true, name.length() - GLSL.length(), GLSL, 0, GLSL.length())
                    && steps.find(name) == null) {
                Optional<Location> main = known.computeIfAbsent(
                        source,
                        unseen -> ifReadable(unseen, file -> GlslText.of(file).entryPoint()));
                entryPoints.put(source, main);
                main.ifPresent(where -> unused.put(source, where));
            }
        }
        if (unused.isEmpty()) {
            return;
        }
        for (FinishedStep finished : steps.singles()) {
            if (finished.step().baker().kind().equals(Shader.KIND.name())) {
                if (finished.result().failed()) {
                    return; // The failed step may have stopped before it reached an include.
                }
                Lookups lookups = new Lookups(sources, finished.step().folders());
                for (Query query : finished.result().queries()) {
                    lookups.answer(query).forEach(unused::remove);
                }
            }
        }
        unused.forEach(
                (source, main) -> diagnostics.add(
                        new Diagnostic(
                                Severity.WARNING,
                                source.path(),
                                main.line(),
                                0,
                                "this has a main and no shader includes it, so it is not in the pack",
                                "end its name in .vert, .frag or .comp to bake it, set kind = \"raw\" to ship its text, or exclude it")));
    }

    private static <T> Optional<T> ifReadable(ScannedFile source, Function<ScannedFile, Optional<T>> finder) {
        try {
            return finder.apply(source);
        } catch (BakeException notAsItsNameSays) {
            return Optional.empty();
        }
    }

    private static String listed(List<String> names) {
        return names.size() <= FILES_NAMED
                ? String.join(", ", names)
                : String.join(", ", names.subList(0, FILES_NAMED)) + " and " + (names.size() - FILES_NAMED) + " more";
    }
}
