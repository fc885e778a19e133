package dev.kiln.pipeline.engine.step;

import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.baker.Baker;
import dev.kiln.pipeline.baker.Claim;
import dev.kiln.pipeline.diagnostic.Diagnostic;
import dev.kiln.pipeline.diagnostic.Diagnostics;
import dev.kiln.pipeline.engine.result.StepResult.Contribution;
import dev.kiln.pipeline.engine.scan.Source;
import dev.kiln.pipeline.engine.scan.Sources;
import dev.kiln.pipeline.engine.scan.WorkingFiles;
import dev.kiln.pipeline.engine.settings.Keys;
import dev.kiln.pipeline.engine.settings.Project;
import dev.kiln.pipeline.engine.settings.ResolvedSettings;
import dev.kiln.pipeline.kinds.raw.Secrets;
import dev.kiln.pipeline.kinds.raw.UnclaimedBaker;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** Decides which steps there are. */
public final class Planner {
    private final Project project;
    private final List<Baker> bakers;
    private final Baker unclaimed = new UnclaimedBaker();
    private final Map<Baker, Map<ResolvedSettings, StepSettings>> settings = new HashMap<>();

    public Planner(Project project, List<Baker> bakers) {
        this.project = project;
        this.bakers = bakers;
    }

    /** One step for each source that becomes an asset, in the order of their names. */
    public List<Step> plan(Sources sources, Diagnostics diagnostics) {
        List<Step> steps = new ArrayList<>();
        for (Source source : sources.all()) {
            try {
                stepOf(source).ifPresent(steps::add);
            } catch (BakeException e) {
                diagnostics.add(Diagnostic.error(source.path(), e.problem(), e.remedy()));
            }
        }
        project.checkRules(sources.all().stream().map(Source::name).toList(), diagnostics);
        return steps;
    }

    public Optional<Step> stepOf(Source source) {
        ResolvedSettings all = project.settingsOf(source.name());
        return bakerOf(source, all.get(Keys.KIND))
                .map(baker -> new Step.Single(
                        baker,
                        source,
                        settings.computeIfAbsent(baker, first -> new HashMap<>())
                                .computeIfAbsent(all, first -> new StepSettings(baker, all))));
    }

    /** One step for each group that the finished steps contributed to. */
    public static List<Step> groups(List<FinishedStep> finished) {
        Map<Baker, Map<String, List<Step.Member>>> members = new LinkedHashMap<>();
        for (FinishedStep done : finished) {
            if (done.step() instanceof Step.Single single && !done.result().failed()) {
                for (Contribution contribution : done.result().contributions()) {
                    members.computeIfAbsent(single.baker(), first -> new LinkedHashMap<>())
                            .computeIfAbsent(contribution.group(), first -> new ArrayList<>())
                            .add(new Step.Member(single, contribution.part()));
                }
            }
        }
        List<Step> groups = new ArrayList<>();
        members.forEach(
                (baker, byName) -> byName.forEach((name, parts) -> groups.add(new Step.Group(baker, name, parts))));
        return groups;
    }

    private Optional<Baker> bakerOf(Source source, Optional<String> kind) {
        if (kind.isPresent()) {
            List<Baker> ofKind = bakers.stream()
                    .filter(baker -> baker.kind().equalsIgnoreCase(kind.get()))
                    .toList();
            return claimant(source, ofKind, () -> Optional.of(ofKind.get(0)));
        }
        if (WorkingFiles.isInBundle(source.name())) {
            return Optional.empty();
        }
        return claimant(source, bakers.subList(0, bakers.size() - 1), () -> unclaimed(source));
    }

    /** A file of no known kind is packed as it is, unless its name says that it is not for players. */
    private Optional<Baker> unclaimed(Source source) {
        if (WorkingFiles.hasExtension(source.extension())) {
            return Optional.empty();
        }
        Secrets.checkName(String.valueOf(source.path().getFileName()));
        Secrets.checkName(String.valueOf(source.target().getFileName()));
        return Optional.of(unclaimed);
    }

    private static Optional<Baker> claimant(
            Source source, List<Baker> candidates, Supplier<Optional<Baker>> otherwise) {
        for (Baker baker : candidates) {
            Claim claim = baker.claim(source);
            if (claim != Claim.NONE) {
                return claim == Claim.ASSET ? Optional.of(baker) : Optional.empty();
            }
        }
        return otherwise.get();
    }
}
