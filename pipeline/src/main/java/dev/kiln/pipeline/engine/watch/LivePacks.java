package dev.kiln.pipeline.engine.watch;

import dev.kiln.pipeline.engine.files.WriteException;
import dev.kiln.pipeline.engine.link.Linked;
import dev.kiln.pipeline.engine.link.Linked.Asset;
import dev.kiln.pipeline.engine.result.Spool;
import dev.kiln.pipeline.engine.step.Workers;
import dev.kiln.pipeline.engine.write.Packs;
import dev.kiln.pipeline.engine.write.Transaction;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Publishes each pack's changes in its side pack. A pack itself is written only where there is none to open. */
public final class LivePacks {
    private final Map<Path, SidePack> sides = new HashMap<>();

    /** Returns the side packs that hold something. */
    public List<SidePack> publish(Linked linked, Spool spool, Workers workers) {
        List<SidePack> inUse = new ArrayList<>();
        linked.packs().forEach((pack, assets) -> {
            SidePack side = sides.get(pack);
            if (side == null || !side.fits(pack)) {
                side = SidePack.of(pack, assets)
                        .or(() -> writeBase(pack, assets, spool, workers))
                        .orElseThrow(() -> new WriteException(pack, "cannot be read back", "check its permissions"));
                sides.put(pack, side);
                // Only a collection ends the mapping, and on Windows it would keep a bake from replacing the pack.
                System.gc();
            }
            side.publish(assets, spool);
            if (side.entries() > 0) {
                inUse.add(side);
            }
        });
        return inUse;
    }

    /** Whether someone has baked a pack anew, so that its side pack needs another base. */
    public boolean lostABase() {
        return sides.entrySet()
                .removeIf(side -> !side.getValue().fits(side.getKey())
                        && side.getKey().toFile().exists());
    }

    private static Optional<SidePack> writeBase(Path pack, List<Asset> assets, Spool spool, Workers workers) {
        try (Transaction delivery = new Transaction()) {
            delivery.addPack(pack, new Packs(spool, workers).writer(assets));
            delivery.commit();
        }
        SidePack.remove(pack);
        return SidePack.of(pack, assets);
    }
}
