package dev.kiln.pipeline.engine;

import dev.kiln.pipeline.engine.Outcome.Outputs;
import dev.kiln.pipeline.engine.codegen.JavaFolder;
import dev.kiln.pipeline.engine.files.Stat;
import dev.kiln.pipeline.engine.files.StatCache;
import dev.kiln.pipeline.engine.link.Linked;
import dev.kiln.pipeline.engine.run.StepServices;
import dev.kiln.pipeline.engine.settings.Project;
import dev.kiln.pipeline.engine.watch.SidePack;
import dev.kiln.pipeline.engine.watch.SidePacks;
import dev.kiln.pipeline.engine.write.NamedPacks;
import dev.kiln.pipeline.engine.write.PackWriter;
import dev.kiln.pipeline.engine.write.Packs;
import dev.kiln.pipeline.engine.write.Transaction;
import dev.kiln.pipeline.engine.write.WrittenPack;
import dev.kiln.pipeline.internal.diagnostic.Diagnostics;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The bake's last stage: it puts what was linked on disk, as packs or, in a watch, as side packs. */
final class Publisher {
    private final BakeParameters options;
    private final BakeState state;
    private final SidePacks sidePacks = new SidePacks();

    Publisher(BakeParameters options, BakeState state) {
        this.options = options;
        this.state = state;
    }

    /**
     * Replaces the packs and the generated Java together, unless the bake has failed.
     *
     * @param anySteps whether there is anything to keep going with
     */
    Outputs writePacks(
            Project project, Linked linked, StepServices services, Diagnostics diagnostics, boolean anySteps) {
        JavaFolder java = new JavaFolder(project, linked, state.java, diagnostics);
        boolean succeeded = options.accepts(diagnostics);
        if (!succeeded && !(options.keepGoing() && anySteps)) {
            return Outputs.NONE;
        }
        NamedPacks named = new NamedPacks(linked.mainPack());
        Map<Path, PackWriter> writers = new LinkedHashMap<>();
        Map<Path, Stat> written;
        try (Transaction transaction = new Transaction()) {
            linked.packs().forEach((file, assets) -> {
                PackWriter writer = new Packs(services).add(transaction, file, assets, state.packs.get(file));
                writers.put(file, writer);
                named.add(file, writer.contentHash());
            });
            java.addTo(transaction);
            named.listNewPacks();
            written = transaction.commit();
        }
        java.finish(written);
        if (succeeded) {
            named.removeOthers().forEach(SidePack::remove);
        }

        StatCache outputs = new StatCache();
        Map<Path, WrittenPack> packs = new HashMap<>();
        writers.forEach((file, writer) -> {
            outputs.recordOutput(file, Objects.requireNonNull(written.get(file)));
            outputs.recordOutput(SidePack.remove(file), Stat.ABSENT);
            packs.put(file, writer.written(outputs.get(file).stat()));
        });
        outputs.recordOutput(named.file(), Stat.of(named.file()));
        state.outputs = outputs;
        state.packs = packs;
        long size = writers.values().stream().mapToLong(PackWriter::size).sum();
        return new Outputs(List.copyOf(writers.keySet()), java.root(), linked.assetCount(), size);
    }

    /** Writes the side packs before the generated Java, since a running game is waiting for them. */
    Outputs writeSidePacks(Project project, Linked linked, StepServices services, Diagnostics diagnostics) {
        List<SidePack> sides = sidePacks.publish(linked, services);
        state.java.refresh();
        JavaFolder java = new JavaFolder(project, linked, state.java, diagnostics);
        if (!diagnostics.hasErrors()) {
            try (Transaction transaction = new Transaction()) {
                java.addTo(transaction);
                java.finish(transaction.commit());
            }
        }
        if (sides.isEmpty()) {
            List<Path> files = List.copyOf(linked.packs().keySet());
            long size = files.stream().mapToLong(file -> file.toFile().length()).sum();
            return new Outputs(files, java.root(), linked.assetCount(), size);
        }
        return new Outputs(
                sides.stream().map(SidePack::file).toList(),
                java.root(),
                sides.stream().mapToInt(SidePack::entries).sum(),
                sides.stream().mapToLong(SidePack::size).sum());
    }

    boolean isBaseReplaced() {
        return sidePacks.isBaseReplaced();
    }
}
