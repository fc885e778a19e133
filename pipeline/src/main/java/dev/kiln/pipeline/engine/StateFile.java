package dev.kiln.pipeline.engine;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kiln.pipeline.engine.BakeParameters.Mode;
import dev.kiln.pipeline.engine.bytes.BinaryReader;
import dev.kiln.pipeline.engine.bytes.BinaryWriter;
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
import java.nio.channels.FileChannel;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/**
 * A {@link BakeState} on disk, in the cache's folder. Its first half has the files that the bake looked at and its
 * outcome, which is all that a bake with nothing to do reads. Its second has what the stages worked out. A file that
 * is missing or damaged, like one that cannot be written, costs only time.
 */
final class StateFile implements AutoCloseable {
    /** The version of the first half. The second half needs none, since only the code that wrote it reads it. */
    private static final int FORMAT = 2;

    private final BakeParameters options;
    private final CacheFolder cache;
    private final String owner;
    private final Path file;

    /** Stays open between reading the two halves, since another bake may replace the file meanwhile. */
    private @Nullable FileChannel channel;

    private @Nullable BinaryReader in;
    private List<FileVersion> inputs = List.of();
    private @Nullable CodeIdentity writtenBy;
    private boolean sameRequest;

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

    /** Reads the first half, if this kind of bake starts from the file. */
    void readFiles(BakeState state) {
        if (!options.cached() || options.mode() == Mode.SHARD) {
            return;
        }
        try {
            channel = FileChannel.open(file);
            BinaryReader decoder = new BinaryReader(channel);
            BinaryReader.check(decoder.i32() == FORMAT && decoder.text().equals(owner));
            sameRequest = decoder.text().equals(options.identity());
            CodeIdentity code = CodeIdentity.read(decoder);
            state.classpath.read(decoder);
            state.outputs.read(decoder);
            state.java.read(decoder);
            inputs = state.inputs.read(decoder);
            Outcome outcome = decoder.flag() ? Outcome.read(decoder) : null;
            state.outcome = sameRequest ? outcome : null;
            state.code = code;
            writtenBy = code;
            in = decoder;
        } catch (IOException | InvalidPathException none) {
            close();
        }
    }

    /** Whether a state file exists and was written by another version of the code. */
    boolean isFromOtherCode(CodeIdentity code) {
        return writtenBy != null && !writtenBy.all().equals(code.all());
    }

    /** Reads the second half, once. */
    void readStages(BakeState state, CodeIdentity code, Planner planner) {
        try {
            BinaryReader decoder = in;
            if (decoder != null
                    && channel != null
                    && writtenBy != null
                    && writtenBy.kiln().equals(code.kiln())) {
                state.markedUsed = decoder.i64();
                FileVersion settings = decoder.oneOf(inputs);
                Map<Path, WrittenPack> packs = new HashMap<>();
                for (int left = decoder.i32(); left > 0; left--) {
                    packs.put(Path.of(decoder.text()), WrittenPack.read(decoder, channel.size()));
                }
                state.packs = packs;
                Listings listings = Listings.read(decoder, inputs);
                state.history = HistoryCodec.read(decoder, inputs, listings, planner, cache);
                state.listings = listings;
                state.settings = sameRequest && !isFromOtherCode(code) ? settings : null;
            }
        } catch (IOException | InvalidPathException damaged) {
            state.history = History.empty();
        } finally {
            close();
        }
    }

    /** Returns whether it could be written. */
    boolean write(BakeState state, CodeIdentity code, FileVersion settings, Outcome outcome) {
        try (StagedFile staged = cache.stage()) {
            BinaryWriter out = new BinaryWriter(staged);
            code.write(out.i32(FORMAT).text(owner).text(options.identity()));
            state.classpath.write(out);
            state.outputs.write(out);
            state.java.write(out);
            state.inputs.write(out);
            out.flag(outcome.succeeded());
            if (outcome.succeeded()) {
                outcome.writeAsRepeated(out);
            }
            out.flush();

            StatCache.writeReference(out.i64(state.markedUsed), settings);
            out.list(state.packs.entrySet(), pack -> pack.getValue()
                    .write(out.text(pack.getKey().toString())));
            state.listings.write(out);
            HistoryCodec.write(state.history, out);
            out.flush();
            cache.replace(staged, file);
            return true;
        } catch (IOException e) {
            return false;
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
        FileChannel open = channel;
        channel = null;
        in = null;
        inputs = List.of();
        try {
            if (open != null) {
                open.close();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
