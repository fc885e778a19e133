package dev.kiln.pipeline.engine.write;

import dev.kiln.pipeline.engine.cache.StepCache;
import dev.kiln.pipeline.engine.files.Hash;
import dev.kiln.pipeline.engine.files.WriteException;
import dev.kiln.pipeline.engine.link.Linked.Asset;
import dev.kiln.pipeline.engine.result.Blob;
import dev.kiln.pipeline.engine.settings.Keys;
import dev.kiln.pipeline.engine.step.FinishedStep;
import dev.kiln.pipeline.engine.step.Step;
import dev.kiln.pipeline.engine.step.StepServices;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns what was linked into packs. A payload comes from the last pack if it is there, and is deflated only if not. */
public final class Packs {
    /** Below this, deflating again is quicker than a file in the cache. */
    private static final int SMALLEST_CACHED = 32 << 10;

    private final StepServices services;

    public Packs(StepServices services) {
        this.services = services;
    }

    /** Stages one pack, unless the file already is that pack. */
    public PackWriter add(Transaction transaction, Path file, List<Asset> assets, @Nullable WrittenPack last) {
        try (WrittenPack.Opened previous = last == null ? null : last.open(file)) {
            PackWriter writer = new PackWriter(entries(assets, previous), targetsOf(assets), "");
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
                .filter(finished -> !finished.result().failed()
                        && isDeflated(finished.step().first()))
                .flatMap(finished -> finished.result().outputs().stream()
                        .map(output -> new Asset(output, finished.step().first(), 0)))
                .filter(asset -> asset.output().payload().size() >= SMALLEST_CACHED)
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

    private List<PackEntry> entries(List<Asset> assets, WrittenPack.@Nullable Opened previous) {
        PackEntry[] entries = new PackEntry[assets.size()];
        List<Integer> toDeflate = new ArrayList<>();
        for (int i = 0; i < entries.length; i++) {
            PackEntry entry = PackEntry.of(assets.get(i).output());
            boolean deflate = isDeflated(assets.get(i).origin());
            PackEntry reused =
                    previous == null ? null : previous.written().payloads().reuse(entry, deflate, previous);
            entries[i] = reused != null ? reused : entry;
            if (reused == null && deflate) {
                toDeflate.add(i);
            }
        }
        services.workers()
                .map(toDeflate.size(), i -> entries[toDeflate.get(i)] = deflated(assets.get(toDeflate.get(i))));
        return Arrays.asList(entries);
    }

    private static boolean isDeflated(Step.Single origin) {
        return origin.settings().all().get(Keys.COMPRESSION) == Keys.Compression.DEFLATE;
    }

    private PackEntry deflated(Asset asset) {
        PackEntry entry = PackEntry.of(asset.output());
        StepCache cache = services.cache();
        if (cache == null || entry.payload().size() < SMALLEST_CACHED) {
            return Deflation.of(entry, services.spool());
        }
        Hash key = Hash.builder()
                .add(asset.origin().settings().code())
                .add("deflated by " + Deflation.library())
                .add(entry.payload().content().hash())
                .build();
        // No zlib stream is empty, so an empty one stands for a payload that does not shrink.
        Blob stored = cache.payload(key, () -> {
            PackEntry made = Deflation.of(entry, services.spool());
            return made.isDeflated() ? made.stored() : services.spool().keep(ByteBuffer.allocate(0));
        });
        return stored.size() == 0 ? entry.storedAs(entry.payload(), true) : entry.storedAs(stored, false);
    }
}
