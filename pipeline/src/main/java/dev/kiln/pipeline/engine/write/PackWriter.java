package dev.kiln.pipeline.engine.write;

import static dev.kiln.pack.internal.layout.PackLayout.*;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kiln.pack.internal.layout.ContentHash;
import dev.kiln.pack.internal.layout.Utf8;
import dev.kiln.pipeline.engine.files.ChunkedIo;
import dev.kiln.pipeline.engine.files.Hash;
import dev.kiln.pipeline.engine.result.Blob;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.zip.CRC32;

/** Lays out one pack, and then streams it. Only the header and the index are ever in memory. */
public final class PackWriter {
    private final List<Blob> payloads = new ArrayList<>();
    private final Map<Placed, Long> offsets = new HashMap<>();
    private final ByteBuffer header = ByteBuffer.allocate(HEADER_SIZE).order(ByteOrder.LITTLE_ENDIAN);
    private final ByteBuffer index;
    private final byte[] contentHash;
    private long size;

    /** What makes two payloads one. */
    private record Placed(Hash stored, boolean deflated) {}

    /**
     * @param targets the shader targets, one bit each
     * @param baseHash for a patch, the content hash of its base; else empty
     */
    public PackWriter(List<PackEntry> entries, int targets, String baseHash) {
        List<PackEntry> sorted = new ArrayList<>(entries);
        sorted.sort(Comparator.comparing(PackEntry::name, Utf8::compare));
        index = ByteBuffer.allocate(indexSize(sorted)).order(ByteOrder.LITTLE_ENDIAN);
        size = HEADER_SIZE + index.capacity();
        contentHash = fillIndex(sorted);
        header.putInt(MAGIC, MAGIC_VALUE)
                .putInt(VERSION, CURRENT_VERSION)
                .putLong(FILE_SIZE, size)
                .put(CONTENT_HASH, contentHash)
                .put(BASE_HASH, HexFormat.of().parseHex(baseHash))
                .putInt(TARGETS, targets)
                .putInt(ENTRY_COUNT, sorted.size())
                .putInt(INDEX_SIZE, index.capacity())
                .putInt(INDEX_CHECKSUM, checksum(index.array(), index.capacity()))
                .putInt(HEADER_CHECKSUM, checksum(header.array(), HEADER_CHECKSUM));
    }

    public long size() {
        return size;
    }

    public String contentHash() {
        return HexFormat.of().formatHex(contentHash);
    }

    /** Two sound packs with the same header are the same. */
    ByteBuffer header() {
        return header.asReadOnlyBuffer();
    }

    public void writeTo(ChunkedIo.Sink file) throws IOException {
        ByteBuffer pending = ByteBuffer.allocate((int) Math.min(size, ChunkedIo.SIZE));
        ChunkedIo.Sink buffered = bytes -> {
            if (bytes.remaining() > pending.remaining()) {
                file.accept(pending.flip());
                pending.clear();
            }
            if (bytes.remaining() > pending.remaining()) {
                file.accept(bytes);
            } else {
                pending.put(bytes);
            }
        };
        buffered.accept(header());
        buffered.accept(ByteBuffer.wrap(index.array()));
        long end = HEADER_SIZE + index.capacity();
        for (Blob payload : payloads) {
            buffered.accept(ByteBuffer.allocate((int) (aligned(end) - end)));
            payload.copyTo(buffered);
            end = aligned(end) + payload.size();
        }
        file.accept(pending.flip());
    }

    private static int indexSize(List<PackEntry> entries) {
        long names = entries.stream()
                .mapToLong(entry -> RECORD_SIZE + entry.name().getBytes(UTF_8).length)
                .sum();
        long kinds = entries.stream()
                .map(PackEntry::kind)
                .distinct()
                .mapToLong(kind -> kind.getBytes(UTF_8).length)
                .sum();
        return Math.toIntExact(names + kinds);
    }

    private byte[] fillIndex(List<PackEntry> entries) {
        ContentHash content = new ContentHash();
        Map<String, Integer> kinds = new HashMap<>();
        index.position(entries.size() * RECORD_SIZE);
        int record = 0;
        for (PackEntry entry : entries) {
            byte[] name = entry.name().getBytes(UTF_8);
            byte[] kind = entry.kind().getBytes(UTF_8);
            index.putLong(
                            record + RECORD_PAYLOAD,
                            offsets.computeIfAbsent(placed(entry), first -> place(entry.stored())))
                    .putInt(record + RECORD_STORED_SIZE, entry.stored().size())
                    .putInt(record + RECORD_INFLATED_SIZE, entry.payload().size())
                    .putInt(record + RECORD_CHECKSUM, entry.stored().content().checksum())
                    .putInt(record + RECORD_NAME, addText(name))
                    .putInt(record + RECORD_KIND, kinds.computeIfAbsent(entry.kind(), first -> addText(kind)))
                    .putChar(record + RECORD_NAME_LENGTH, (char) name.length)
                    .putChar(record + RECORD_KIND_VERSION, (char) entry.kindVersion())
                    .put(record + RECORD_KIND_LENGTH, (byte) kind.length)
                    .put(record + RECORD_STORAGE, (byte) (entry.isDeflated() ? DEFLATED : STORED));
            content.add(
                    entry.name(),
                    entry.kind(),
                    entry.kindVersion(),
                    entry.payload().content().hash().bytes());
            record += RECORD_SIZE;
        }
        return content.finish();
    }

    private static Placed placed(PackEntry entry) {
        return new Placed(entry.stored().content().hash(), entry.isDeflated());
    }

    private long place(Blob payload) {
        long offset = aligned(size);
        payloads.add(payload);
        size = offset + payload.size();
        return offset;
    }

    private int addText(byte[] text) {
        return index.put(text).position() - text.length;
    }

    private static long aligned(long offset) {
        return (offset + PAYLOAD_ALIGNMENT - 1) & -PAYLOAD_ALIGNMENT;
    }

    private static int checksum(byte[] bytes, int length) {
        CRC32 crc = new CRC32();
        crc.update(bytes, 0, length);
        return (int) crc.getValue();
    }
}
