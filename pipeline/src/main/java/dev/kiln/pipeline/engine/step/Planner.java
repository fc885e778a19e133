package dev.kiln.pipeline.engine.step;

import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.baker.Baker;
import dev.kiln.pipeline.baker.Claim;
import dev.kiln.pipeline.engine.bytes.Hash;
import dev.kiln.pipeline.engine.cache.CodeIdentity;
import dev.kiln.pipeline.engine.result.StepResult.Contribution;
import dev.kiln.pipeline.engine.scan.ScannedFile;
import dev.kiln.pipeline.engine.scan.Sources;
import dev.kiln.pipeline.engine.scan.WorkingFiles;
import dev.kiln.pipeline.engine.settings.BakeKeys;
import dev.kiln.pipeline.engine.settings.Project;
import dev.kiln.pipeline.engine.settings.ResolvedSettings;
import dev.kiln.pipeline.internal.baker.BuiltinBaker;
import dev.kiln.pipeline.internal.baker.Importer;
import dev.kiln.pipeline.internal.diagnostic.Diagnostics;
import dev.kiln.pipeline.kinds.raw.Secrets;
import dev.kiln.pipeline.kinds.raw.UnclaimedBaker;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Decides which steps there are. */
public final class Planner {
    private final Project project;
    private final List<Baker> bakers;
    private final CodeIdentity code;
    private final Baker unclaimed = new UnclaimedBaker();
    private final Map<Baker, Map<ResolvedSettings, BakerSettings>> settings = new HashMap<>();

    public Planner(Project project, List<Baker> bakers, CodeIdentity code) {
        this.code = code;
        this.project = project;
        this.bakers = bakers;
    }

    /**
     * One step for each source that becomes an asset, in the order of their names. A source that the scan found
     * unchanged keeps its step from {@code history}.
     */
    public List<BakeStep> plan(Sources sources, History history, Diagnostics diagnostics) {
        List<BakeStep> steps = new ArrayList<>(sources.all().size());
        for (ScannedFile source : sources.all()) {
            FinishedStep last = history.find(source.name());
            try {
                if (last != null && last.step().source() == source) {
                    steps.add(last.step());
                } else {
                    ResolvedSettings all = project.settingsOf(source.name());
                    bakerOf(source, all)
                            .ifPresent(baker -> steps.add(new BakeStep.Single(source, settingsOf(baker, all))));
                }
            } catch (BakeException e) {
                diagnostics.add(Diagnostics.error(source.path(), e.problem(), e.remedy()));
            }
        }
        project.checkRules(sources.all(), diagnostics);
        return steps;
    }

    /** One step for each group that the finished steps contributed to. */
    public static List<BakeStep> groups(List<FinishedStep> finished) {
        Map<Baker, Map<String, List<BakeStep.Member>>> members = new LinkedHashMap<>();
        for (FinishedStep each : finished) {
            if (each.result().contributions().isEmpty() || each.result().failed()) {
                continue;
            }
            Hash key = Objects.requireNonNullElse(each.key(), Hash.ZERO);
            for (Contribution contribution : each.result().contributions()) {
                members.computeIfAbsent(each.step().baker(), first -> new LinkedHashMap<>())
                        .computeIfAbsent(contribution.group(), first -> new ArrayList<>())
                        .add(new BakeStep.Member(each.step().first(), key, contribution));
            }
        }
        List<BakeStep> groups = new ArrayList<>();
        members.values()
                .forEach(byName -> byName.forEach((name, parts) -> groups.add(new BakeStep.Group(name, parts))));
        return groups;
    }

    /** Returns the settings that a baker would get for a source, unless there is no longer a baker of this class. */
    Optional<BakerSettings> settingsOf(String bakerClass, String source) {
        try {
            return Stream.concat(bakers.stream(), Stream.of(unclaimed))
                    .filter(baker -> baker.getClass().getName().equals(bakerClass))
                    .findFirst()
                    .map(baker -> settingsOf(baker, project.settingsOf(source)));
        } catch (BakeException reportedByThePlan) {
            return Optional.empty();
        }
    }

    private BakerSettings settingsOf(Baker baker, ResolvedSettings all) {
        return settings.computeIfAbsent(baker, first -> new HashMap<>())
                .computeIfAbsent(all, first -> new BakerSettings(baker, all, code.of(baker)));
    }

    /** The kind that would import a source, if there is one. */
    public Optional<String> importerOf(ScannedFile source) {
        return importer(source, bakers).map(Baker::kind);
    }

    private Optional<Baker> bakerOf(ScannedFile source, ResolvedSettings all) {
        Optional<String> kind = all.get(BakeKeys.KIND);
        if (kind.isPresent()) {
            List<Baker> ofKind = bakers.stream()
                    .filter(baker -> baker.kind().equalsIgnoreCase(kind.get()))
                    .sorted(Comparator.comparing(Importer.class::isInstance))
                    .toList();
            Optional<Baker> importer = importer(source, ofKind);
            if (importer.isPresent()) {
                return importer;
            } else if (!all.get(BakeKeys.OPTIONAL)
                    || ofKind.stream().anyMatch(each -> each.claim(source) != Claim.NONE)) {
                return claimant(source, ofKind, () -> Optional.of(ofKind.get(0)));
            }
        }
        if (WorkingFiles.isInBundle(source.name())) {
            return Optional.empty();
        }
        return claimant(source, bakers.subList(0, bakers.size() - 1), () -> unclaimed(source));
    }

    /**
     * Picks the raw baker for a file of no known kind. An art or music program's project file gets no baker, and a file
     * that is named like a secret is refused.
     */
    private Optional<Baker> unclaimed(ScannedFile source) {
        if (WorkingFiles.hasExtension(source.extension())) {
            return Optional.empty();
        }
        Secrets.checkName(String.valueOf(source.path().getFileName()));
        Secrets.checkName(String.valueOf(source.target().getFileName()));
        return Optional.of(unclaimed);
    }

    private static Optional<Baker> importer(ScannedFile source, List<Baker> candidates) {
        return candidates.stream()
                .filter(baker -> baker instanceof BuiltinBaker builtin && builtin.recognizes(source))
                .findFirst();
    }

    private static Optional<Baker> claimant(
            ScannedFile source, List<Baker> candidates, Supplier<Optional<Baker>> otherwise) {
        for (Baker baker : candidates) {
            Claim claim = baker.claim(source);
            if (claim != Claim.NONE) {
                return claim == Claim.ASSET ? Optional.of(baker) : Optional.empty();
            }
        }
        return otherwise.get();
    }
}
