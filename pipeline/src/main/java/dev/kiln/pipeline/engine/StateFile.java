package dev.kiln.pipeline.engine;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kiln.pipeline.engine.BakeParameters.Mode;
import dev.kiln.pipeline.engine.bytes.BinaryReader;
import dev.kiln.pipeline.engine.bytes.BinaryWriter;
import dev.kiln.pipeline.engine.bytes.ChunkedIo;
import dev.kiln.pipeline.engine.cache.CacheFolder;
import dev.kiln.pipeline.engine.cache.CodeIdentity;
import dev.kiln.pipeline.engine.files.FileVersion;
import dev.kiln.pipeline.engine.files.StatCache;
import dev.kiln.pipeline.engine.output.StagedFile;
import dev.kiln.pipeline.engine.scan.Listings;
import dev.kiln.pipeline.engine.step.History;
import dev.kiln.pipeline.engine.step.HistoryCodec;
import dev.kiln.pipeline.engine.step.Planner;
import dev.kiln.pipeline.engine.write.Deflation;
import dev.kiln.pipeline.engine.write.WrittenPack;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/**
 * A {@link BakeState} on disk, in the cache's folder. A file that is missing or damaged, like one that cannot be
 * written, costs only time.
 *
 * <pre>
 * the files that the bake looked at       a bake with nothing to do reads this,
 * what the stages worked out from them
 * the outputs and the outcome             and this
 * where the payloads lie in the packs
 * i64  the offset of the outputs
 * </pre>
 *
 * The first two parts are most of the file, and do not depend on the packs. So they are drafted while the packs are
 * written.
 */
final class StateFile implements AutoCloseable {
    /** The version of the parts that every bake reads. The others are only read by the code that wrote them. */
    private static final int FORMAT = 3;

    private final BakeParameters options;
    private final CacheFolder cache;
    private final String owner;
    private final Path file;

    /** Stays open until all parts are read, since another bake may replace the file meanwhile. */
    private @Nullable FileChannel channel;

    private @Nullable Unread unread;
    private @Nullable CodeIdentity writtenBy;
    private boolean sameRequest;
    private @Nullable StagedFile draft;

    /** The parts that only a bake with work to do reads. */
    private record Unread(List<FileVersion> inputs, BinaryReader stages, BinaryReader packs) {}

    StateFile(BakeParameters options) {
        this.options = options;
        this.cache = new CacheFolder(options.cacheFolder());
        // Deflated bytes can depend on the JDK, and the command and the plugins have different classpaths.
        this.owner = options.settings().target() + Deflation.library() + CodeIdentity.classpath(options.loader());
        CRC32 checksum = new CRC32();
        checksum.update(owner.getBytes(UTF_8));
        this.file = cache.fileOf(Long.toHexString(checksum.getValue() | 1L << Integer.SIZE)
                .substring(1)
                .repeat(8));
    }

    CacheFolder cache() {
        return cache;
    }

    /** Reads the files and the outcome, if this kind of bake starts from the state file. */
    void readFiles(BakeState state) {
        if (!options.cached() || options.mode() == Mode.SHARD) {
            return;
        }
        try {
            channel = FileChannel.open(file);
            BinaryReader head = new BinaryReader(channel, 0);
            BinaryReader.check(head.i32() == FORMAT && head.text().equals(owner));
            sameRequest = head.text().equals(options.identity());
            CodeIdentity code = CodeIdentity.read(head);
            writtenBy = code;
            BinaryReader tail = readerOfOutputs(channel);
            state.outputs.read(tail);
            state.java.read(tail);
            Outcome outcome = tail.flag() ? Outcome.read(tail) : null;
            state.classpath.read(head);
            unread = new Unread(state.inputs.read(head), head, tail);
            state.outcome = sameRequest ? outcome : null;
            state.code = code;
        } catch (IOException | InvalidPathException none) {
            stopReading();
        }
    }

    /** The offset at the end has no checksum, so the outputs start by repeating it. */
    private static BinaryReader readerOfOutputs(FileChannel channel) throws IOException {
        ByteBuffer end = ByteBuffer.allocate(Long.BYTES);
        ChunkedIo.read(channel, channel.size() - Long.BYTES, end);
        long offset = end.getLong(0);
        BinaryReader.check(offset > 0 && offset < channel.size());
        BinaryReader reader = new BinaryReader(channel, offset);
        BinaryReader.check(reader.i64() == offset);
        return reader;
    }

    /** Whether a state file exists and was written by another version of the code. */
    boolean isFromOtherCode(CodeIdentity code) {
        return writtenBy != null && !writtenBy.all().equals(code.all());
    }

    /** Reads the rest, once. */
    void readStages(BakeState state, CodeIdentity code, Planner planner) {
        try {
            Unread rest = unread;
            if (rest != null
                    && channel != null
                    && writtenBy != null
                    && writtenBy.kiln().equals(code.kiln())) {
                state.markedUsed = rest.packs().i64();
                state.packs = readPacks(rest.packs(), channel.size());
                FileVersion settings = rest.stages().oneOf(rest.inputs());
                Listings listings = Listings.read(rest.stages(), rest.inputs());
                state.history = HistoryCodec.read(rest.stages(), rest.inputs(), listings, planner, cache);
                state.listings = listings;
                state.settings = sameRequest && !isFromOtherCode(code) ? settings : null;
            }
        } catch (IOException | InvalidPathException damaged) {
            state.history = History.empty();
        } finally {
            stopReading();
        }
    }

    private static Map<Path, WrittenPack> readPacks(BinaryReader in, long fileSize) throws IOException {
        Map<Path, WrittenPack> packs = new HashMap<>();
        for (int left = in.i32(); left > 0; left--) {
            packs.put(Path.of(in.text()), WrittenPack.read(in, fileSize));
        }
        return packs;
    }

    /** Stages the files and what was worked out from them, unless there is a draft already. */
    void draft(BakeState state, CodeIdentity code, FileVersion settings) {
        if (draft != null) {
            return;
        }
        boolean whole = false;
        try {
            draft = cache.stage();
            BinaryWriter out = new BinaryWriter(draft);
            code.write(out.i32(FORMAT).text(owner).text(options.identity()));
            state.classpath.write(out);
            state.inputs.write(out);
            out.flush();

            StatCache.writeReference(out, settings);
            state.listings.write(out);
            HistoryCodec.write(state.history, out);
            out.flush();
            whole = true;
        } catch (IOException costsOnlyTime) {
            // The last state file stays, and is checked against the disk like any other.
        } finally {
            if (!whole) {
                discardDraft();
            }
        }
    }

    /** Completes the draft, if there is one, and puts it in the place of the last state file. */
    void commit(BakeState state, Outcome outcome) {
        StagedFile staged = draft;
        if (staged == null) {
            return;
        }
        try {
            long offset = staged.channel().size();
            BinaryWriter out = new BinaryWriter(staged).i64(offset);
            state.outputs.write(out);
            state.java.write(out);
            out.flag(outcome.succeeded());
            if (outcome.succeeded()) {
                outcome.writeAsRepeated(out);
            }
            out.flush();

            out.i64(state.markedUsed);
            out.list(state.packs.entrySet(), pack -> pack.getValue()
                    .write(out.text(pack.getKey().toString())));
            out.flush();
            staged.append(ByteBuffer.allocate(Long.BYTES).putLong(0, offset));
            cache.replace(staged, file);
        } catch (IOException costsOnlyTime) {
            // As for the draft.
        } finally {
            discardDraft();
        }
    }

    void discardDraft() {
        if (draft != null) {
            draft.close();
            draft = null;
        }
    }

    /** Removes the temporary files of killed bakes, which a bake with nothing to do would otherwise never find. */
    void clearLeftovers(Outcome last) {
        for (Path pack : last.outputs().packs()) {
            StagedFile.clearLeftovers(StagedFile.folderOf(pack));
        }
        StagedFile.clearLeftovers(cache.path());
    }

    @Override
    public void close() {
        discardDraft();
        stopReading();
    }

    private void stopReading() {
        FileChannel open = channel;
        channel = null;
        unread = null;
        try {
            if (open != null) {
                open.close();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
