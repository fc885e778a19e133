package dev.kiln.pipeline.engine.watch;

import dev.kiln.pack.Entry;
import dev.kiln.pack.Pack;
import dev.kiln.pack.PackException;
import dev.kiln.pack.internal.layout.PackLayout;
import dev.kiln.pack.internal.layout.Utf8;
import dev.kiln.pipeline.engine.bytes.ChunkedIo;
import dev.kiln.pipeline.engine.bytes.Hash;
import dev.kiln.pipeline.engine.files.Stat;
import dev.kiln.pipeline.engine.link.Linked.Asset;
import dev.kiln.pipeline.engine.output.StagedFile;
import dev.kiln.pipeline.engine.output.WriteException;
import dev.kiln.pipeline.engine.result.Spool;
import dev.kiln.pipeline.engine.result.StepResult.Output;
import dev.kiln.pipeline.engine.write.PackEntry;
import dev.kiln.pipeline.engine.write.PackWriter;
import dev.kiln.pipeline.engine.write.Packs;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A patch beside a pack, with everything that has changed since the pack was baked. It exists because a running game
 * has the pack mapped, and Windows lets nobody replace a mapped file. The game reads the side pack without mapping it.
 */
public final class SidePack {
    static final String SUFFIX = ".live";

    private final Path file;
    private final Stat baseStat;
    private final String baseHash;

    /** By name. */
    private final List<Version> base = new ArrayList<>();

    private String published = "";
    private int entries;
    private long size;

    private record Version(String name, String kind, int kindVersion, Hash payload) {
        static Version of(Output output) {
            return new Version(
                    output.name(),
                    output.kind(),
                    output.kindVersion(),
                    output.payload().content().hash());
        }

        boolean is(Output output) {
            return payload.equals(output.payload().content().hash())
                    && kind.equals(output.kind())
                    && kindVersion == output.kindVersion();
        }
    }

    private SidePack(Path pack, Stat baseStat, String baseHash) {
        this.file = beside(pack);
        this.baseStat = baseStat;
        this.baseHash = baseHash;
    }

    /**
     * Uses the pack on disk as the base. Returns empty if there is no readable pack.
     *
     * @param assets what the sources bake to now, which spares reading a pack that is up to date
     */
    public static Optional<SidePack> of(Path pack, List<Asset> assets) {
        Stat stat = Stat.of(pack);
        List<PackEntry> current =
                assets.stream().map(Asset::output).map(PackEntry::of).toList();
        try (Pack opened = Pack.open(pack)) {
            SidePack side = new SidePack(pack, stat, opened.contentHash());
            if (side.baseHash.equals(new PackWriter(current, 0, "").contentHash())) {
                assets.forEach(asset -> side.base.add(Version.of(asset.output())));
            } else {
                for (Entry entry : opened.entries()) {
                    side.base.add(new Version(entry.name(), entry.kind(), entry.kindVersion(), hash(entry)));
                }
            }
            return Optional.of(side);
        } catch (PackException | IOException unreadable) {
            return Optional.empty();
        }
    }

    /** Removes the side pack of a pack that is now up to date, and returns its path. */
    public static Path remove(Path pack) {
        Path side = beside(pack);
        side.toFile().delete();
        return side;
    }

    /** Whether the base is still the one on disk. */
    public boolean isBaseOnDisk(Path pack) {
        return baseStat.matches(Stat.of(pack));
    }

    /**
     * Brings the file up to date. Once it exists it is kept, even if empty, so that a game notices when an edit is
     * undone.
     */
    public void publish(List<Asset> assets, Spool spool) {
        List<PackEntry> changed = changed(assets, spool);
        PackWriter writer = new PackWriter(changed, Packs.targetsOf(assets), baseHash);
        entries = changed.size();
        size = writer.size();
        if (Files.exists(file) ? !writer.contentHash().equals(published) : entries > 0) {
            try (StagedFile staged = StagedFile.beside(file)) {
                writer.writeTo(staged);
                staged.commit(file);
                published = writer.contentHash();
            } catch (IOException e) {
                throw new WriteException(file, e);
            }
        }
    }

    public Path file() {
        return file;
    }

    public int entries() {
        return entries;
    }

    public long size() {
        return size;
    }

    /** Walks the assets and the base side by side, since both are in the order of their names. */
    private List<PackEntry> changed(List<Asset> assets, Spool spool) {
        List<PackEntry> changed = new ArrayList<>();
        int now = 0;
        int before = 0;
        while (now < assets.size() || before < base.size()) {
            int order = now == assets.size()
                    ? 1
                    : before == base.size() ? -1 : compare(assets.get(now).output(), base.get(before));
            if (order > 0) {
                changed.add(new PackEntry(
                        base.get(before).name(), PackLayout.REMOVED_KIND, 1, spool.keep(ByteBuffer.allocate(0))));
            } else if (order < 0 || !base.get(before).is(assets.get(now).output())) {
                changed.add(PackEntry.of(assets.get(now).output()));
            }
            now += order <= 0 ? 1 : 0;
            before += order >= 0 ? 1 : 0;
        }
        return changed;
    }

    private static int compare(Output output, Version version) {
        return output.name().equals(version.name()) ? 0 : Utf8.compare(output.name(), version.name());
    }

    private static Path beside(Path pack) {
        return pack.resolveSibling(pack.getFileName() + SUFFIX);
    }

    private static Hash hash(Entry entry) throws IOException {
        Hash.Builder hash = Hash.builder();
        byte[] piece = new byte[Math.min(ChunkedIo.SIZE, entry.size() + 1)];
        try (InputStream stream = entry.stream()) {
            for (int count; (count = stream.read(piece)) >= 0; ) {
                hash.add(ByteBuffer.wrap(piece, 0, count));
            }
        }
        return hash.build();
    }
}
