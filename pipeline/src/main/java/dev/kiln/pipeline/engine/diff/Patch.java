package dev.kiln.pipeline.engine.diff;

import dev.kiln.pack.Entry;
import dev.kiln.pack.Pack;
import dev.kiln.pack.internal.layout.PackLayout;
import dev.kiln.pack.shader.Shader;
import dev.kiln.pipeline.engine.bytes.ChunkedIo;
import dev.kiln.pipeline.engine.bytes.Content;
import dev.kiln.pipeline.engine.output.WriteException;
import dev.kiln.pipeline.engine.result.Blob;
import dev.kiln.pipeline.engine.result.Spool;
import dev.kiln.pipeline.engine.write.Deflation;
import dev.kiln.pipeline.engine.write.PackEntry;
import dev.kiln.pipeline.engine.write.PackWriter;
import dev.kiln.pipeline.engine.write.StorageForm;
import dev.kiln.pipeline.engine.write.Transaction;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Writes changes as a pack: each new or changed entry as the newer pack stores it, and a mark for each removed one. */
final class Patch {
    private Patch() {}

    /** Returns the patch's size. */
    static long write(List<Change> changes, Pack newer, String baseHash, Path file) {
        try (Spool spool = new Spool(file);
                Transaction transaction = new Transaction()) {
            byte[] piece = new byte[ChunkedIo.SIZE];
            List<PackEntry> entries = new ArrayList<>();
            for (Change change : changes) {
                entries.add(
                        change.type() == Change.Type.REMOVED
                                ? new PackEntry(
                                        change.name(), PackLayout.REMOVED_KIND, 1, spool.keep(ByteBuffer.allocate(0)))
                                : copy(newer.entry(change.name()), spool, piece));
            }
            boolean hasShaders = entries.stream().anyMatch(entry -> entry.kind().equals(Shader.KIND.name()));
            int targets = newer.targets().stream()
                    .mapToInt(target -> 1 << target.ordinal())
                    .sum();
            PackWriter patch = new PackWriter(entries, hasShaders ? targets : 0, baseHash);
            transaction.addPack(file, patch);
            transaction.commit();
            return patch.size();
        } catch (IOException e) {
            throw new WriteException(file, e);
        }
    }

    private static PackEntry copy(Entry entry, Spool spool, byte[] piece) throws IOException {
        long offset = spool.reserve(entry.size());
        Content.Meter meter = new Content.Meter();
        try (InputStream bytes = entry.stream()) {
            for (int done = 0, count; (count = bytes.readNBytes(piece, 0, piece.length)) > 0; done += count) {
                meter.add(ByteBuffer.wrap(piece, 0, count));
                spool.write(offset + done, ByteBuffer.wrap(piece, 0, count));
            }
        }
        PackEntry copy =
                new PackEntry(entry.name(), entry.kind(), entry.kindVersion(), new Blob(spool, offset, meter.finish()));
        return Deflation.of(copy, StorageForm.values()[entry.storage()], spool);
    }
}
