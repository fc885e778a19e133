package dev.kiln.pipeline.engine.write;

import static dev.kiln.pack.internal.layout.PackLayout.*;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kiln.pack.internal.layout.ContentHash;
import dev.kiln.pack.internal.layout.Utf8;
import dev.kiln.pipeline.engine.bytes.BufferedSink;
import dev.kiln.pipeline.engine.bytes.ChunkedIo;
import dev.kiln.pipeline.engine.files.Stat;
import dev.kiln.pipeline.engine.result.Blob;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.zip.CRC32;

/** Lays out one pack, and then streams it. Only the header and the index are ever in memory. */
public final class PackWriter {
    private final List<Stretch> stretches = new ArrayList<>();
    private final Map<String, Integer> kinds = new HashMap<>();
    private final PayloadTable table;
    private final ByteBuffer header = ByteBuffer.allocate(HEADER_SIZE).order(ByteOrder.LITTLE_ENDIAN);
    private final ByteBuffer index;
    private final byte[] contentHash;
    private final boolean isPatch;
    private int version = FIRST_VERSION;
    private long size;

    /** Gives an entry the bytes that are stored for it. It is asked once for each. */
    @FunctionalInterface
    interface Storage {
        PackEntry of(int position, PackEntry entry);
    }

    /**
     * A range that is written at once: one payload, or payloads that were neighbours in the last pack, with their
     * padding.
     */
    private static final class Stretch {
        private final Blob first;
        private long length;

        Stretch(Blob first) {
            this.first = first;
            this.length = first.size();
        }

        boolean extendBy(Blob next) {
            boolean follows = next.storage() instanceof WrittenPack.Opened
                    && next.storage() == first.storage()
                    && next.offset() == first.offset() + aligned(length);
            if (follows) {
                length = aligned(length) + next.size();
            }
            return follows;
        }

        void copyTo(ChunkedIo.Sink file) throws IOException {
            if (first.storage() instanceof WrittenPack.Opened previous) {
                file.copy(previous.channel(), first.offset(), length);
            } else {
                first.copyTo(file);
            }
        }
    }

    /**
     * @param targets the shader targets, one bit each
     * @param baseHash for a patch, the content hash of its base; else empty
     */
    public PackWriter(List<PackEntry> entries, int targets, String baseHash) {
        this(
                targets,
                baseHash,
                entries.stream()
                        .sorted((one, other) -> Utf8.compare(one.name(), other.name()))
                        .toList(),
                (position, entry) -> entry);
    }

    /** @param sorted by name. No entry is kept, so the list may make each one when it is asked for */
    PackWriter(int targets, String baseHash, List<PackEntry> sorted, Storage storage) {
        isPatch = !baseHash.isEmpty();
        table = new PayloadTable(sorted.size());
        index = ByteBuffer.allocate(indexSize(sorted)).order(ByteOrder.LITTLE_ENDIAN);
        size = HEADER_SIZE + index.capacity();
        contentHash = fillIndex(sorted, storage);
        header.putInt(MAGIC, MAGIC_VALUE)
                .putInt(VERSION, version)
                .putLong(FILE_SIZE, size)
                .put(CONTENT_HASH, contentHash)
                .put(BASE_HASH, HexFormat.of().parseHex(baseHash))
                .putInt(TARGETS, targets)
                .putInt(ENTRY_COUNT, sorted.size())
                .putInt(INDEX_SIZE, index.capacity())
                .putInt(INDEX_CHECKSUM, checksum(index.array(), index.capacity()))
                .putInt(HEADER_CHECKSUM, checksum(header.array(), HEADER_CHECKSUM));
    }

    boolean isPatch() {
        return isPatch;
    }

    public long size() {
        return size;
    }

    public String contentHash() {
        return HexFormat.of().formatHex(contentHash);
    }

    /** Returns the header. Two undamaged packs with the same header have the same bytes. */
    ByteBuffer header() {
        return header.asReadOnlyBuffer();
    }

    /** What the next bake needs to copy from this pack, once it lies in a file. */
    public WrittenPack written(Stat file) {
        return new WrittenPack(file, header(), table);
    }

    public void writeTo(ChunkedIo.Sink file) throws IOException {
        BufferedSink out = new BufferedSink(file, size);
        out.accept(header());
        out.accept(ByteBuffer.wrap(index.array()));
        long end = HEADER_SIZE + index.capacity();
        for (Stretch stretch : stretches) {
            out.accept(ByteBuffer.allocate((int) (aligned(end) - end)));
            stretch.copyTo(out);
            end = aligned(end) + stretch.length;
        }
        out.flush();
    }

    private static int indexSize(List<PackEntry> entries) {
        Set<String> kinds = new HashSet<>();
        long size = 0;
        for (int i = 0; i < entries.size(); i++) {
            size += indexSize(entries.get(i), kinds);
        }
        return Math.toIntExact(size);
    }

    /** What an entry adds to the index: its record, its name, and its kind's name if it is the first of its kind. */
    private static int indexSize(PackEntry entry, Set<String> kinds) {
        int kind = kinds.add(entry.kind()) ? entry.kind().getBytes(UTF_8).length : 0;
        return RECORD_SIZE + entry.name().getBytes(UTF_8).length + kind;
    }

    private byte[] fillIndex(List<PackEntry> entries, Storage storage) {
        ContentHash content = new ContentHash();
        index.position(entries.size() * RECORD_SIZE);
        for (int i = 0; i < entries.size(); i++) {
            addRecord(i * RECORD_SIZE, storage.of(i, entries.get(i)), content);
        }
        return content.finish();
    }

    private void addRecord(int record, PackEntry entry, ContentHash content) {
        byte[] name = entry.name().getBytes(UTF_8);
        byte[] kind = entry.kind().getBytes(UTF_8);
        index.putLong(record + RECORD_PAYLOAD, place(entry))
                .putInt(record + RECORD_STORED_SIZE, entry.stored().size())
                .putInt(record + RECORD_INFLATED_SIZE, entry.payload().size())
                .putInt(record + RECORD_CHECKSUM, entry.stored().content().checksum())
                .putInt(record + RECORD_NAME, addText(name))
                .putInt(record + RECORD_KIND, addKind(entry.kind(), kind))
                .putChar(record + RECORD_NAME_LENGTH, (char) name.length)
                .putChar(record + RECORD_KIND_VERSION, (char) entry.kindVersion())
                .put(record + RECORD_KIND_LENGTH, (byte) kind.length)
                .put(record + RECORD_STORAGE, (byte) entry.form().ordinal());
        version = entry.form() == StorageForm.TEXELS ? CURRENT_VERSION : version;
        content.add(
                entry.name(),
                entry.kind(),
                entry.kindVersion(),
                entry.payload().content().hash().bytes());
    }

    private int addKind(String kind, byte[] encoded) {
        Integer offset = kinds.get(kind);
        if (offset == null) {
            offset = addText(encoded);
            kinds.put(kind, offset);
        }
        return offset;
    }

    /** Assigns a payload its offset. Equal payloads are stored once. */
    private long place(PackEntry entry) {
        int known = table.count();
        long offset = table.place(entry, aligned(size));
        if (table.count() > known) {
            if (stretches.isEmpty() || !stretches.get(stretches.size() - 1).extendBy(entry.stored())) {
                stretches.add(new Stretch(entry.stored()));
            }
            size = offset + entry.stored().size();
        }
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
