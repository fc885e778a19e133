package dev.kiln.pipeline.engine.link;

import dev.kiln.pack.internal.layout.Utf8;
import dev.kiln.pipeline.baker.Setting;
import dev.kiln.pipeline.diagnostic.Diagnostic;
import dev.kiln.pipeline.diagnostic.Diagnostic.Severity;
import dev.kiln.pipeline.engine.link.Linked.Asset;
import dev.kiln.pipeline.engine.result.StepResult;
import dev.kiln.pipeline.engine.result.StepResult.Finding;
import dev.kiln.pipeline.engine.result.StepResult.Generated;
import dev.kiln.pipeline.engine.result.StepResult.Output;
import dev.kiln.pipeline.engine.result.StepResult.Place;
import dev.kiln.pipeline.engine.result.StepResult.Requirement;
import dev.kiln.pipeline.engine.scan.Locator;
import dev.kiln.pipeline.engine.scan.NameTable;
import dev.kiln.pipeline.engine.scan.Sources;
import dev.kiln.pipeline.engine.settings.BakeKeys;
import dev.kiln.pipeline.engine.settings.Project;
import dev.kiln.pipeline.engine.step.BakeStep;
import dev.kiln.pipeline.engine.step.BakerSettings;
import dev.kiln.pipeline.engine.step.FinishedStep;
import dev.kiln.pipeline.internal.diagnostic.Diagnostics;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** Reports the steps' diagnostics, checks their results against each other, and assigns the entries to packs. */
public final class ResultLinker {
    private final Project project;
    private final Sources sources;
    private final Diagnostics diagnostics;
    private NameTable<Asset> byName = new NameTable<>(0, ResultLinker::nameOf);
    private final Map<String, Authored> classes = new TreeMap<>();
    private final Set<String> failedSources = new HashSet<>();
    private final Set<Locator> blamed = new HashSet<>();
    private final List<FinishedStep> dependents = new ArrayList<>();
    private final Set<String> withdrawn = new HashSet<>();
    private final Set<Asset> dropped = Collections.newSetFromMap(new IdentityHashMap<>());

    private record Authored(Generated generated, BakeStep author) {}

    public ResultLinker(Project project, Sources sources, Diagnostics diagnostics) {
        this.project = project;
        this.sources = sources;
        this.diagnostics = diagnostics;
    }

    public Linked link(List<FinishedStep> steps) {
        int outputs = 0;
        for (FinishedStep finished : steps) {
            outputs += finished.result().outputs().size();
            reportFindings(finished);
        }
        byName = new NameTable<>(outputs, ResultLinker::nameOf);
        steps.forEach(this::add);
        if (!blamed.isEmpty()) {
            steps.forEach(this::dropIfBlamed);
        }
        dropUnmet();
        return new Linked(
                assignToPacks(),
                classes.values().stream().map(Authored::generated).toList(),
                failedSources);
    }

    /** Reports the errors and warnings of a step itself. */
    public void reportFindings(FinishedStep finished) {
        List<Finding> findings = finished.result().findings();
        for (int i = 0; i < findings.size(); i++) {
            Finding each = findings.get(i);
            report(each.severity(), each.place(), each.problem(), each.remedy());
            if (each.severity() == Severity.ERROR && finished.step() instanceof BakeStep.Group) {
                blamed.add(each.place().file());
            }
        }
    }

    private void add(FinishedStep finished) {
        StepResult result = finished.result();
        if (!result.requirements().isEmpty()) {
            dependents.add(finished);
        }
        if (result.failed()) {
            finished.step().inputs().forEach(input -> failedSources.add(input.name()));
            return;
        }
        if (finished.step() instanceof BakeStep.Single single) {
            for (int i = 0; i < result.outputs().size(); i++) {
                add(new Asset(result.outputs().get(i), single, result.targets()));
            }
        } else {
            addGroupOutputs(finished);
        }
        for (int i = 0; i < result.generated().size(); i++) {
            addClass(result.generated().get(i), finished.step());
        }
    }

    private Map<Path, List<Asset>> assignToPacks() {
        Map<Path, List<Asset>> packs = new LinkedHashMap<>();
        packs.put(project.packFile(""), new ArrayList<>());
        Map<BakerSettings, List<Asset>> bySettings = new IdentityHashMap<>();
        for (Asset asset : byName.elements()) {
            if (dropped.isEmpty() || !dropped.contains(asset)) {
                List<Asset> pack = bySettings.get(asset.origin().settings());
                if (pack == null) {
                    pack = packs.computeIfAbsent(
                            project.packFile(packName(asset.origin())), first -> new ArrayList<>());
                    bySettings.put(asset.origin().settings(), pack);
                }
                pack.add(asset);
            }
        }
        packs.values().forEach(assets -> assets.sort((one, other) -> Utf8.compare(nameOf(one), nameOf(other))));
        return packs;
    }

    /** An entry of a group belongs to the source that it is named after, or else to the group's first source. */
    private void addGroupOutputs(FinishedStep finished) {
        if (finished.result().outputs().isEmpty()) {
            return;
        }
        List<BakeStep.Single> inputs = finished.step().inputs();
        Map<String, BakeStep.Single> members = new HashMap<>();
        inputs.forEach(input -> members.put(input.name(), input));
        for (Output output : finished.result().outputs()) {
            int suffix = output.name().lastIndexOf('#');
            BakeStep.Single whole = suffix < 0
                    ? inputs.get(0)
                    : members.getOrDefault(output.name().substring(0, suffix), inputs.get(0));
            add(new Asset(
                    output,
                    members.getOrDefault(output.name(), whole),
                    finished.result().targets()));
        }
        inputs.stream()
                .filter(input -> !packName(input).equals(packName(inputs.get(0))))
                .findFirst()
                .ifPresent(stray -> error(
                        stray,
                        "this is baked into '" + finished.step().name() + "' with "
                                + inputs.get(0).name() + ", which has another pack.name",
                        "give both the same pack.name, or bake them apart"));
    }

    private void add(Asset asset) {
        Asset other = byName.add(asset);
        if (other != null) {
            error(
                    asset.origin(),
                    "this makes the " + asset.output().kind() + " '"
                            + asset.output().name() + "', and " + other.origin().name() + " makes the "
                            + other.output().kind() + " '" + other.output().name() + "'",
                    "names must differ by more than case, so rename one");
        }
    }

    private void addClass(Generated generated, BakeStep author) {
        Authored other =
                classes.putIfAbsent(generated.className().toLowerCase(Locale.ROOT), new Authored(generated, author));
        if (other != null
                && !other.generated()
                        .source()
                        .content()
                        .equals(generated.source().content())) {
            error(
                    author,
                    "this and " + other.author().name() + " both generate the class " + generated.className(),
                    "rename one, or give it another java.name in a rule");
        }
    }

    /** Removes the entries of a source that baked, but that an error in its group points at. */
    private void dropIfBlamed(FinishedStep finished) {
        if (finished.step() instanceof BakeStep.Single
                && blamed.contains(Locator.of(finished.step().name()))
                && !finished.result().failed()) {
            removeOutputs(finished);
        }
    }

    private void removeOutputs(FinishedStep finished) {
        failedSources.add(finished.step().name());
        for (Output output : finished.result().outputs()) {
            Optional.ofNullable(byName.find(output.name())).ifPresent(dropped::add);
            withdrawn.add(output.name());
        }
    }

    /** Removes the entries of steps that require a missing asset, and then of the steps that require those entries. */
    private void dropUnmet() {
        boolean shrinking = true;
        while (shrinking) {
            shrinking = dependents.removeIf(this::dropIfUnmet);
        }
    }

    private boolean dropIfUnmet(FinishedStep finished) {
        boolean met = true;
        for (Requirement requirement : finished.result().requirements()) {
            met &= isMet(requirement);
        }
        if (!met) {
            removeOutputs(finished);
        }
        return !met;
    }

    private boolean isMet(Requirement requirement) {
        Asset asset = byName.find(requirement.name());
        String wanted = String.join(" or ", requirement.kinds());
        if (asset == null || dropped.contains(asset)) {
            // A source that failed has already reported why, so it needs no second error.
            String file = requirement.name().replaceFirst("#[^#]*$", "");
            if (!failedSources.contains(requirement.name())
                    && !failedSources.contains(file)
                    && !withdrawn.contains(requirement.name())) {
                report(
                        Severity.ERROR,
                        requirement.place(),
                        "this needs '" + requirement.name() + "', which is not in the pack",
                        "put it in a source folder, and do not exclude it");
            }
            return false;
        } else if (!asset.output().name().equals(requirement.name())) {
            report(
                    Severity.ERROR,
                    requirement.place(),
                    "this needs '" + requirement.name() + "', and a game finds names only in their own letter case",
                    "write '" + asset.output().name() + "'");
            return false;
        } else if (!requirement.kinds().isEmpty()
                && !requirement.kinds().contains(asset.output().kind())) {
            report(
                    Severity.ERROR,
                    requirement.place(),
                    "this needs '" + requirement.name() + "' as a " + wanted + ", and it is baked as "
                            + asset.output().kind(),
                    "change its 'kind' setting, or refer to another file");
            return false;
        }
        return requirement.defaults().isEmpty() || hasDefaults(asset.origin(), requirement);
    }

    private boolean hasDefaults(BakeStep.Single origin, Requirement requirement) {
        for (Setting<?> setting : origin.baker().settings()) {
            if (requirement.defaults().contains(setting.key())
                    && !origin.settings().get(setting).equals(setting.defaultValue())) {
                report(
                        Severity.ERROR,
                        requirement.place(),
                        "this needs '" + requirement.name() + "' as it is in its file, and " + setting.key()
                                + " changes it",
                        "keep that setting off it, or refer to a copy");
                return false;
            }
        }
        return true;
    }

    private static String nameOf(Asset asset) {
        return asset.output().name();
    }

    private static String packName(BakeStep.Single step) {
        return step.settings().all().get(BakeKeys.PACK_NAME).orElse("");
    }

    private void report(Severity severity, Place place, String problem, String remedy) {
        diagnostics.add(
                new Diagnostic(severity, sources.pathOf(place.file()), place.line(), place.column(), problem, remedy));
    }

    private void error(BakeStep step, String problem, String remedy) {
        diagnostics.add(Diagnostics.error(step.source().path(), problem, remedy));
    }
}
