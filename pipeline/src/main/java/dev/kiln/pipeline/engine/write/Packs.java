package dev.kiln.pipeline.engine.write;

import dev.kiln.pipeline.engine.bytes.Hash;
import dev.kiln.pipeline.engine.cache.StepCache;
import dev.kiln.pipeline.engine.link.Linked.Asset;
import dev.kiln.pipeline.engine.output.WriteException;
import dev.kiln.pipeline.engine.result.Blob;
import dev.kiln.pipeline.engine.run.StepServices;
import dev.kiln.pipeline.engine.step.FinishedStep;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.AbstractList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Turns what was linked into packs. A payload comes from the last pack if it is there, and is deflated only if not. */
public final class Packs {
    /** Below this size, deflating again is quicker than reading a cache file. */
    private static final int SMALLEST_CACHED = 32 << 10;

    private final StepServices services;

    public Packs(StepServices services) {
        this.services = services;
    }

    /** Stages one pack, unless the file already is that pack. */
    public PackWriter add(Transaction transaction, Path file, List<Asset> assets, @Nullable WrittenPack last) {
        try (WrittenPack.Opened previous = last == null ? null : last.open(file)) {
            PackWriter writer = new PackWriter(targetsOf(assets), "", entries(assets), storage(assets, previous));
            if (previous != null && previous.written().header().equals(writer.header())) {
                transaction.keep(file, previous.written().stat());
            } else {
                transaction.addPack(file, writer);
            }
            return writer;
        } catch (IOException e) {
            throw new WriteException(file, e);
        }
    }

    /** Puts the deflated forms of these steps' large payloads into the cache, for the bake that writes the pack. */
    public void deflateAhead(List<FinishedStep> steps) {
        List<Asset> assets = steps.stream()
                .filter(finished -> !finished.result().failed())
                .flatMap(finished -> finished.result().outputs().stream()
                        .map(output -> new Asset(output, finished.step().first(), 0)))
                .filter(asset -> formOf(asset) != StorageForm.STORED
                        && asset.output().payload().size() >= SMALLEST_CACHED)
                .toList();
        services.workers().map(assets.size(), i -> deflated(assets.get(i)));
    }

    public static int targetsOf(List<Asset> assets) {
        int targets = 0;
        for (Asset asset : assets) {
            targets |= asset.targets();
        }
        return targets;
    }

    /** Makes each entry on demand, since there may be a million of them. */
    private static List<PackEntry> entries(List<Asset> assets) {
        return new AbstractList<>() {
            @Override
            public PackEntry get(int index) {
                return PackEntry.of(assets.get(index).output());
            }

            @Override
            public int size() {
                return assets.size();
            }
        };
    }

    /** Deflates the entries that need it. The others come from the last pack, or else from their steps. */
    private PackWriter.Storage storage(List<Asset> assets, WrittenPack.@Nullable Opened previous) {
        StorageForm[] forms = assets.stream().map(Packs::formOf).toArray(StorageForm[]::new);
        int[] due = IntStream.range(0, forms.length)
                .filter(i -> forms[i] != StorageForm.STORED
                        && reused(PackEntry.of(assets.get(i).output()), forms[i], previous) == null)
                .toArray();
        @Nullable PackEntry[] deflated = new PackEntry[forms.length];
        services.workers().map(due.length, i -> deflated[due[i]] = deflated(assets.get(due[i])));
        return (i, entry) -> {
            PackEntry stored = deflated[i] != null ? deflated[i] : reused(entry, forms[i], previous);
            return stored != null ? stored : entry;
        };
    }

    private static @Nullable PackEntry reused(
            PackEntry entry, StorageForm form, WrittenPack.@Nullable Opened previous) {
        return previous == null ? null : previous.written().payloads().reuse(entry, form, previous);
    }

    private static StorageForm formOf(Asset asset) {
        return StorageForm.of(
                asset.origin().settings().compression(),
                asset.output().kind(),
                asset.output().payload().size());
    }

    private PackEntry deflated(Asset asset) {
        StorageForm form = formOf(asset);
        PackEntry entry = PackEntry.of(asset.output());
        StepCache cache = services.cache();
        if (cache == null || entry.payload().size() < SMALLEST_CACHED) {
            return Deflation.of(entry, form, services.spool());
        }
        Hash key = Hash.builder()
                .add(asset.origin().settings().code())
                .add(form + " by " + Deflation.library())
                .add(entry.payload().content().hash())
                .build();
        // No zlib stream is empty, so an empty one stands for a payload that does not shrink.
        Blob stored = cache.payload(key, () -> {
            PackEntry made = Deflation.of(entry, form, services.spool());
            return made.form() == form ? made.stored() : services.spool().keep(ByteBuffer.allocate(0));
        });
        return entry.storedAs(stored.size() == 0 ? entry.payload() : stored, form);
    }
}
