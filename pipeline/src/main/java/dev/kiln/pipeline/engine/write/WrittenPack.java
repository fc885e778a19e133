package dev.kiln.pipeline.engine.write;

import dev.kiln.pack.internal.layout.PackLayout;
import dev.kiln.pipeline.engine.bytes.BinaryReader;
import dev.kiln.pipeline.engine.bytes.BinaryWriter;
import dev.kiln.pipeline.engine.bytes.BlobStorage;
import dev.kiln.pipeline.engine.bytes.ChunkedIo;
import dev.kiln.pipeline.engine.bytes.Hash;
import dev.kiln.pipeline.engine.files.Stat;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Describes a pack that a bake wrote, so that the next bake can copy the unchanged payloads from it. */
public record WrittenPack(Stat stat, ByteBuffer header, PayloadTable payloads) {
    /** The pack, open for copying. */
    record Opened(Path path, FileChannel channel, WrittenPack written) implements BlobStorage, AutoCloseable {
        @Override
        public int read(long position, ByteBuffer into) throws IOException {
            return ChunkedIo.read(channel, position, into);
        }

        @Override
        public void close() throws IOException {
            channel.close();
        }
    }

    /** Opens the pack, or returns null if the file has changed. Once it is open, another bake may safely replace it. */
    @Nullable
    Opened open(Path file) throws IOException {
        if (!stat.matches(Stat.of(file)) || !Files.isReadable(file)) {
            return null;
        }
        FileChannel channel = FileChannel.open(file);
        Opened opened = null;
        try {
            ByteBuffer found = ByteBuffer.allocate(PackLayout.HEADER_SIZE);
            ChunkedIo.read(channel, 0, found);
            opened = found.flip().equals(header) ? new Opened(file, channel, this) : null;
            return opened;
        } finally {
            if (opened == null) {
                channel.close();
            }
        }
    }

    public void write(BinaryWriter out) throws IOException {
        byte[] bytes = new byte[header.remaining()];
        header.duplicate().get(bytes);
        stat.write(out);
        payloads.write(out.bytes(bytes));
    }

    /** @param fileSize of the file that is read, which bounds what it can describe */
    public static WrittenPack read(BinaryReader in, long fileSize) throws IOException {
        return new WrittenPack(
                Stat.read(in), ByteBuffer.wrap(in.bytes()), PayloadTable.read(in, fileSize / Hash.BYTES));
    }
}
