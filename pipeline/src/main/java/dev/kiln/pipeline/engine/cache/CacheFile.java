package dev.kiln.pipeline.engine.cache;

import dev.kiln.pipeline.engine.bytes.BinaryReader;
import dev.kiln.pipeline.engine.bytes.BinaryWriter;
import dev.kiln.pipeline.engine.bytes.BlobStorage;
import dev.kiln.pipeline.engine.bytes.BufferedSink;
import dev.kiln.pipeline.engine.bytes.ChunkedIo;
import dev.kiln.pipeline.engine.bytes.Hash;
import dev.kiln.pipeline.engine.files.StaleInputException;
import dev.kiln.pipeline.engine.output.StagedFile;
import dev.kiln.pipeline.engine.result.Blob;
import dev.kiln.pipeline.engine.result.StepResult;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.util.Arrays;
import java.util.List;

/**
 * One step's result as a file.
 *
 * <pre>
 * u8[32]  the seal: SHA-256 of the key and the next two fields
 * u32     size of the description
 *         the description; see {@link ResultCodec}
 *         the blobs, in the order described
 * </pre>
 *
 * The format needs no version, since the key covers the code that wrote it.
 */
final class CacheFile {
    static final int SEAL_SIZE = Hash.BYTES;

    private static final int MAX_DESCRIPTION_SIZE = 256 << 20;

    private CacheFile() {}

    static void write(Hash key, StepResult result, String step, StagedFile file) throws IOException {
        BinaryWriter description = new BinaryWriter();
        List<Blob> blobs = new ResultCodec.Writer().write(result, key, step, description);
        long size = SEAL_SIZE + description.bytes().remaining();
        for (Blob blob : blobs) {
            size += blob.size();
        }
        BufferedSink out = new BufferedSink(file, size);
        out.accept(ByteBuffer.wrap(seal(key, description.bytes())));
        out.accept(description.bytes());
        for (Blob blob : blobs) {
            blob.copyTo(out);
        }
        out.flush();
    }

    /**
     * @param thorough whether to check the blobs now; otherwise a damaged one shows when it is read
     * @throws IOException if the file is missing or damaged
     */
    static StepResult read(CacheEntry entry, String step, BlobStorage source, boolean thorough) throws IOException {
        StepResult result;
        try (FileChannel channel = FileChannel.open(entry.path())) {
            ByteBuffer prefix = ByteBuffer.allocate(SEAL_SIZE + Integer.BYTES);
            ChunkedIo.read(channel, 0, prefix);
            int size = prefix.getInt(SEAL_SIZE);
            long fileSize = channel.size();
            BinaryReader.check(size >= 0 && size <= Math.min(MAX_DESCRIPTION_SIZE, fileSize - prefix.capacity()));
            ByteBuffer description = ByteBuffer.allocate(Integer.BYTES + size);
            ChunkedIo.read(channel, SEAL_SIZE, description);
            BinaryReader.check(
                    Arrays.equals(seal(entry.key(), description.flip()), 0, SEAL_SIZE, prefix.array(), 0, SEAL_SIZE));
            ResultCodec.Reader reader =
                    new ResultCodec.Reader(new BinaryReader(description.array()), entry, step, source);
            result = reader.read();
            BinaryReader.check(reader.fileSize() == fileSize);
        }
        try {
            for (Blob blob : thorough ? result.blobs() : List.<Blob>of()) {
                if (blob.storage() == entry) {
                    blob.copyTo(piece -> {});
                }
            }
            return result;
        } catch (StaleInputException e) {
            throw new IOException("the entry is damaged", e);
        }
    }

    private static byte[] seal(Hash key, ByteBuffer description) {
        return Hash.builder().add(key).add(description).build().bytes();
    }
}
