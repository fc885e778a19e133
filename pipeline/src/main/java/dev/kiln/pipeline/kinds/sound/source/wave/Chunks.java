package dev.kiln.pipeline.kinds.sound.source.wave;

import dev.kiln.pipeline.kinds.sound.source.file.AudioFile;
import dev.kiln.pipeline.kinds.sound.source.file.Id3;
import dev.kiln.pipeline.kinds.sound.source.file.Tags;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds the chunks of a RIFF or IFF file. Where a stated size disagrees with the file's real size, the real one is
 * used.
 */
final class Chunks {
    static final int FORM_HEADER_SIZE = 12;

    private static final int HEADER_SIZE = 8;
    private static final int MAX_SMALL_CHUNK = 1 << 16;

    /** Writers that cannot seek back to fill in a size write either 0 or a value from about here up. */
    private static final long HUGE_SIZE = 0x7F00_0000L;

    /** More than any tag or padding that trails a file. */
    private static final int MAX_TRAILER = 4096;

    private static final Set<String> WANTED =
            Set.of("ds64", "fmt ", "fact", "smpl", "data", "COMM", "MARK", "INST", "SSND", "id3 ", "ID3 ");

    /** Where a chunk's content lies. */
    record Chunk(long start, long size) {}

    private final AudioFile file;
    private final ByteOrder order;
    private final Map<String, Chunk> byId = new HashMap<>();

    /** @param samplesId the chunk whose size may be unset */
    Chunks(AudioFile file, long formStart, ByteOrder order, String samplesId) {
        this.file = file;
        this.order = order;
        for (long at = formStart + FORM_HEADER_SIZE; hasId(at); ) {
            String id = file.text(at, 4);
            long start = at + HEADER_SIZE;
            long size = id.equals(samplesId) && !byId.containsKey(id)
                    ? sizeOfSamples(start, statedSize(at))
                    : Math.min(statedSize(at), file.size() - start);
            if (WANTED.contains(id)) {
                byId.putIfAbsent(id, new Chunk(start, size));
            }
            at = after(start + size, size);
        }
    }

    /** A chunk that the file must have. */
    Chunk require(String id) {
        Chunk chunk = byId.get(id);
        if (chunk == null) {
            throw AudioFile.damaged("it has no '" + id.trim() + "' chunk");
        }
        return chunk;
    }

    /** The content of a small chunk that the file must have. */
    ByteBuffer require(String id, int leastSize) {
        long size = require(id).size();
        ByteBuffer content = find(id, leastSize);
        if (content == null) {
            throw AudioFile.damaged("its '" + id.trim() + "' chunk has only " + size + " bytes");
        }
        return content;
    }

    /** The content of a small chunk, if it is there and has at least {@code leastSize} bytes. */
    @Nullable
    ByteBuffer find(String id, int leastSize) {
        Chunk chunk = byId.get(id);
        return chunk == null || chunk.size < leastSize
                ? null
                : file.bytes(chunk.start, (int) Math.min(chunk.size, MAX_SMALL_CHUNK), order);
    }

    /** The texts of an ID3 chunk. */
    Tags tags() {
        Tags tags = new Tags();
        Chunk chunk = byId.getOrDefault("id3 ", byId.get("ID3 "));
        if (chunk != null) {
            Id3.read(file, chunk.start, tags);
        }
        return tags;
    }

    private long sizeOfSamples(long start, long statedHere) {
        ByteBuffer wideSizes = find("ds64", 16);
        long stated = wideSizes != null && statedHere == 0xFFFF_FFFFL ? wideSizes.getLong(8) : statedHere;
        long available = file.size() - start;
        // Some writers state the size of the whole file, or of its form, in place of that of the samples.
        boolean countsHeaders = stated == file.size() || stated == file.size() - HEADER_SIZE;
        if (stated < 0 || stated == 0 && !isChunk(start) || stated == 0xFFFF_FFFFL) {
            return available;
        } else if (stated > available + HEADER_SIZE && stated < HUGE_SIZE && !countsHeaders) {
            throw AudioFile.incomplete(
                    "the file is cut off: it states " + stated + " bytes of samples and has " + available);
        } else if (available - stated > MAX_TRAILER
                && !hasId(after(start + stated, stated))
                && !file.text(start + stated, 3).equals("ID3")) {
            throw AudioFile.incomplete("the file is unfinished: it states " + stated + " bytes of samples, and "
                    + (available - stated) + " more follow that are no chunk");
        }
        return Math.min(stated, available);
    }

    /**
     * Returns the start of the next chunk. An odd-sized chunk is followed by a byte of padding, which some writers
     * omit.
     */
    private long after(long end, long size) {
        return size % 2 == 0 || isChunk(end) && !isChunk(end + 1) ? end : end + 1;
    }

    private boolean isChunk(long at) {
        return hasId(at) && statedSize(at) <= file.size() - at - HEADER_SIZE;
    }

    private boolean hasId(long at) {
        return at + HEADER_SIZE <= file.size() && file.text(at, 4).chars().allMatch(c -> c >= ' ' && c <= '~');
    }

    private long statedSize(long at) {
        return Integer.toUnsignedLong(file.bytes(at + 4, 4, order).getInt());
    }
}
