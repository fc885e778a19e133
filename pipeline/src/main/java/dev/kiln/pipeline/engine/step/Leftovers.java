package dev.kiln.pipeline.engine.step;

import dev.kiln.pack.shader.Shader;
import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.baker.Location;
import dev.kiln.pipeline.diagnostic.Diagnostic;
import dev.kiln.pipeline.diagnostic.Diagnostic.Severity;
import dev.kiln.pipeline.diagnostic.Diagnostics;
import dev.kiln.pipeline.engine.result.StepResult.Query;
import dev.kiln.pipeline.engine.scan.Source;
import dev.kiln.pipeline.engine.scan.Sources;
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

/**
 * Points out the files of which a bake made less than their owner may think. In a watch, a file is read again only when
 * it has changed.
 */
public final class Leftovers {
    private static final int FILES_NAMED = 8;

    private final Memo<String> importers = new Memo<>();
    private final Memo<Location> entryPoints = new Memo<>();
    private String lastHint = "";

    /** What was found in each source. The scan makes a new {@link Source} for a file that changed. */
    private static final class Memo<T> {
        private Map<Source, Optional<T>> known = new IdentityHashMap<>();

        Map<Source, T> findIn(List<Source> sources, Function<Source, Optional<T>> finder) {
            Map<Source, Optional<T>> last = known;
            known = new IdentityHashMap<>();
            Map<Source, T> found = new LinkedHashMap<>();
            for (Source source : sources) {
                Optional<T> finding = last.computeIfAbsent(source, unseen -> ifReadable(unseen, finder));
                known.put(source, finding);
                finding.ifPresent(value -> found.put(source, value));
            }
            return found;
        }

        private Optional<T> ifReadable(Source source, Function<Source, Optional<T>> finder) {
            try {
                return finder.apply(source);
            } catch (BakeException notAsItsNameSays) {
                return Optional.empty();
            }
        }
    }

    /** A line that names the raw files which a rule would import; empty if there are none, or it was said last time. */
    public String hint(List<FinishedStep> singles, Planner planner) {
        List<Source> raw = new ArrayList<>();
        for (FinishedStep finished : singles) {
            if (finished.step().baker() instanceof UnclaimedBaker) {
                raw.add(finished.step().source());
            }
        }
        Map<String, List<String>> byKind = new TreeMap<>();
        importers.findIn(raw, planner::importerOf).forEach((source, kind) -> byKind.computeIfAbsent(
                        kind, first -> new ArrayList<>())
                .add(source.name()));
        List<String> phrases = new ArrayList<>();
        byKind.forEach((kind, names) -> phrases.add("kind = \"" + kind + "\" would bake " + listed(names)));
        String hint = phrases.isEmpty()
                ? ""
                : "Packed raw: a rule with " + String.join("; one with ", phrases)
                        + ". Set kind = \"raw\" to keep them so";
        boolean said = hint.equals(lastHint);
        lastHint = hint;
        return said ? "" : hint;
    }

    /** Warns of each {@code .glsl} file that has a {@code main}, and is neither an asset nor included. */
    public void reportUnusedShaders(Sources sources, History steps, Diagnostics diagnostics) {
        List<Source> includes = new ArrayList<>();
        for (Source source : sources.all()) {
            if (source.extension().equals("glsl") && steps.find(source.name()) == null) {
                includes.add(source);
            }
        }
        Map<Source, Location> unused =
                entryPoints.findIn(includes, source -> GlslText.of(source).entryPoint());
        if (unused.isEmpty()) {
            return;
        }
        for (FinishedStep finished : steps.singles()) {
            if (finished.step().baker().kind().equals(Shader.KIND.name())) {
                if (finished.result().failed()) {
                    return; // It may have stopped short of an include.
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

    private static String listed(List<String> names) {
        return names.size() <= FILES_NAMED
                ? String.join(", ", names)
                : String.join(", ", names.subList(0, FILES_NAMED)) + " and " + (names.size() - FILES_NAMED) + " more";
    }
}
