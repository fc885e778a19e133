package dev.kiln.pipeline.engine.watch;

import dev.kiln.pipeline.engine.link.Linked;
import dev.kiln.pipeline.engine.link.Linked.Asset;
import dev.kiln.pipeline.engine.output.StagedFile;
import dev.kiln.pipeline.engine.output.WriteException;
import dev.kiln.pipeline.engine.run.StepServices;
import dev.kiln.pipeline.engine.write.NamedPacks;
import dev.kiln.pipeline.engine.write.Packs;
import dev.kiln.pipeline.engine.write.Transaction;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Writes each pack's changes to its side pack. The pack itself is written only if there is no readable one yet. */
public final class SidePacks {
    private final Map<Path, SidePack> sides = new LinkedHashMap<>();

    /** Returns the side packs that hold something. */
    public List<SidePack> publish(Linked linked, StepServices services) {
        linked.packs().forEach((pack, assets) -> {
            SidePack side = sides.get(pack);
            if (side == null || !side.isBaseOnDisk(pack)) {
                sides.put(
                        pack,
                        SidePack.of(pack, assets)
                                .or(() -> writeBase(pack, linked, services))
                                .orElseThrow(() ->
                                        new WriteException(pack, "cannot be read back", "check its permissions")));
            }
        });
        // A named pack that has lost all its assets is kept, since the game has it open, and its side pack removes
        // them.
        Path mainPack = linked.mainPack();
        sides.entrySet()
                .removeIf(side -> !linked.packs().containsKey(side.getKey())
                        && !(side.getValue().isBaseOnDisk(side.getKey())
                                && StagedFile.folderOf(side.getKey()).equals(StagedFile.folderOf(mainPack))));
        sides.forEach((pack, side) -> side.publish(linked.packs().getOrDefault(pack, List.of()), services.spool()));
        return sides.values().stream().filter(side -> side.entries() > 0).toList();
    }

    /** Whether someone has baked a pack anew, so that its side pack needs another base. */
    public boolean isBaseReplaced() {
        return sides.entrySet()
                .removeIf(side -> !side.getValue().isBaseOnDisk(side.getKey())
                        && side.getKey().toFile().exists());
    }

    private static Optional<SidePack> writeBase(Path pack, Linked linked, StepServices services) {
        List<Asset> assets = linked.packs().getOrDefault(pack, List.of());
        NamedPacks named = new NamedPacks(linked.mainPack());
        try (Transaction transaction = new Transaction()) {
            named.add(
                    pack,
                    new Packs(services).add(transaction, pack, assets, null).contentHash());
            named.listNewPacks();
            transaction.commit();
        }
        SidePack.remove(pack);
        return SidePack.of(pack, assets);
    }
}
