package dev.kiln.pipeline.engine.write;

import static dev.kiln.pack.internal.layout.PackLayout.HEADER_SIZE;

import dev.kiln.pipeline.engine.bytes.ChunkedIo;
import dev.kiln.pipeline.engine.files.Stat;
import dev.kiln.pipeline.engine.output.OutputKind;
import dev.kiln.pipeline.engine.output.StagedFile;
import dev.kiln.pipeline.engine.output.WriteException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Replaces a bake's output files together. All are staged before the first is renamed, so a full disk leaves every old
 * file as it was. A file that already has the right bytes is not touched.
 */
public final class Transaction implements AutoCloseable {
    private final Map<Path, StagedFile> staged = new LinkedHashMap<>();
    private final Map<Path, Stat> files = new LinkedHashMap<>();

    public void addPack(Path file, PackWriter pack) {
        (pack.isPatch() ? OutputKind.PATCH : OutputKind.PACK).check(file);
        files.put(file, Stat.of(file));
        try {
            Path target = Files.isSymbolicLink(file) && Files.exists(file) ? file.toRealPath() : file;
            if (!isWritten(target, pack)) {
                StagedFile temporary = stage(target);
                pack.writeTo(temporary);
                temporary.sync();
                files.put(file, Stat.of(temporary.path()));
            }
        } catch (IOException e) {
            throw new WriteException(file, e);
        }
    }

    /** Adds a file that is known to have the right bytes. */
    void keep(Path file, Stat stat) {
        files.put(file, stat);
    }

    public void addFile(Path file, ByteBuffer bytes) {
        Stat present = Stat.of(file);
        files.put(file, present);
        try {
            if (present.size() != bytes.remaining()
                    || !ByteBuffer.wrap(Files.readAllBytes(file)).equals(bytes)) {
                StagedFile temporary = stage(file);
                temporary.append(bytes);
                files.put(file, Stat.of(temporary.path()));
            }
        } catch (IOException e) {
            throw new WriteException(file, e);
        }
    }

    /**
     * Renames the staged files into place. Returns every file that was added, with the state in which it was last seen
     * to hold the right bytes: for a staged file, that is before the rename.
     */
    public Map<Path, Stat> commit() {
        staged.forEach((target, temporary) -> {
            try {
                temporary.commit(target);
            } catch (IOException e) {
                throw new WriteException(target, e);
            }
        });
        Stream.concat(files.keySet().stream(), staged.keySet().stream())
                .map(StagedFile::folderOf)
                .distinct()
                .forEach(StagedFile::clearLeftovers);
        return files;
    }

    @Override
    public void close() {
        staged.values().forEach(StagedFile::close);
    }

    private StagedFile stage(Path target) throws IOException {
        StagedFile temporary = StagedFile.beside(target);
        staged.put(target, temporary);
        return temporary;
    }

    /** Compares by reading, since on Windows a mapping would keep the file from being replaced. */
    private static boolean isWritten(Path file, PackWriter pack) throws IOException {
        if (Stat.of(file).size() != pack.size() || !head(file).equals(pack.header())) {
            return false;
        }
        try (FileChannel channel = FileChannel.open(file)) {
            Comparison comparison = new Comparison(channel);
            pack.writeTo(comparison);
            return comparison.same;
        }
    }

    static ByteBuffer head(Path file) {
        ByteBuffer head = ByteBuffer.allocate(HEADER_SIZE).order(ByteOrder.LITTLE_ENDIAN);
        try {
            ChunkedIo.read(file, 0, head);
            return head.clear();
        } catch (IOException unreadable) {
            return ByteBuffer.allocate(HEADER_SIZE);
        }
    }

    private static final class Comparison implements ChunkedIo.Sink {
        private final FileChannel file;
        private ByteBuffer found = ByteBuffer.allocate(0);
        private long position;
        private boolean same = true;

        Comparison(FileChannel file) {
            this.file = file;
        }

        @Override
        public void accept(ByteBuffer expected) throws IOException {
            if (found.capacity() < expected.remaining()) {
                found = ByteBuffer.allocate(expected.remaining());
            }
            position += ChunkedIo.read(file, position, found.clear().limit(expected.remaining()));
            same &= found.flip().equals(expected);
        }
    }
}
