package dev.kiln.pipeline.engine.write;

import dev.kiln.pipeline.engine.link.Linked;
import dev.kiln.pipeline.engine.link.Linked.Asset;
import dev.kiln.pipeline.engine.result.Spool;
import dev.kiln.pipeline.engine.result.StepResult.Output;
import dev.kiln.pipeline.engine.settings.Keys;
import dev.kiln.pipeline.engine.step.Workers;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Turns what was linked into packs, deflating the entries whose settings ask for it. */
public final class Packs {
    private final Spool spool;
    private final Workers workers;

    public Packs(Spool spool, Workers workers) {
        this.spool = spool;
        this.workers = workers;
    }

    /** Returns the packs' total size. */
    public long addTo(Transaction delivery, Linked linked, NamedPacks named) {
        long size = 0;
        for (Map.Entry<Path, List<Asset>> pack : linked.packs().entrySet()) {
            PackWriter writer = writer(pack.getValue());
            delivery.addPack(pack.getKey(), writer);
            named.add(pack.getKey(), writer.contentHash());
            size += writer.size();
        }
        return size;
    }

    public PackWriter writer(List<Asset> assets) {
        return new PackWriter(workers.map(assets.size(), i -> stored(assets.get(i))), targetsOf(assets), "");
    }

    public static PackEntry entryOf(Asset asset) {
        Output output = asset.output();
        return new PackEntry(output.name(), output.kind(), output.kindVersion(), output.payload());
    }

    public static int targetsOf(List<Asset> assets) {
        return assets.stream().mapToInt(Asset::targets).reduce(0, (all, each) -> all | each);
    }

    private PackEntry stored(Asset asset) {
        boolean deflate = asset.origin().settings().all().get(Keys.COMPRESSION) == Keys.Compression.DEFLATE;
        return deflate ? Deflation.of(entryOf(asset), spool) : entryOf(asset);
    }
}
