package dev.kiln.core.testing;

import static dev.kiln.pack.internal.layout.PackLayout.*;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kiln.pack.Entry;
import dev.kiln.pack.Pack;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.CRC32;

/** Writes the packs that no bake would: patches, kinds of a test's own, and damaged payloads. Names are ASCII. */
public final class HandPack {
    private record Item(String kind, int version, ByteBuffer payload) {}

    private final Map<String, Item> items = new TreeMap<>();
    private String base = "";

    /** A patch with all that differs between two packs, as {@code kiln watch} writes it. */
    public static HandPack patch(Pack base, Pack next) {
        HandPack patch = new HandPack().on(base);
        for (Entry entry : next.entries()) {
            if (!base.contains(entry.name())
                    || !base.entry(entry.name()).bytes().equals(entry.bytes())) {
                patch.put(entry.name(), entry);
            }
        }
        base.entries().stream().filter(old -> !next.contains(old.name())).forEach(old -> patch.remove(old.name()));
        return patch;
    }

    public HandPack on(Pack pack) {
        base = pack.contentHash();
        return this;
    }

    public HandPack put(String name, String kind, String text) {
        items.put(name, new Item(kind, 1, UTF_8.encode(text)));
        return this;
    }

    public HandPack put(String name, Entry entry) {
        items.put(name, new Item(entry.kind(), entry.kindVersion(), entry.bytes()));
        return this;
    }

    public HandPack remove(String name) {
        return put(name, REMOVED_KIND, "");
    }

    public Pack pack(String name) {
        return Pack.of(name, ByteBuffer.wrap(bytes()));
    }

    public byte[] bytes() {
        int room = items.values().stream()
                .mapToInt(item -> item.payload().remaining() + 256)
                .sum();
        ByteBuffer file = ByteBuffer.allocate(HEADER_SIZE + room).order(ByteOrder.LITTLE_ENDIAN);
        int record = HEADER_SIZE;
        file.position(HEADER_SIZE + items.size() * RECORD_SIZE);
        for (var each : items.entrySet()) {
            String kind = each.getValue().kind();
            file.putInt(record + RECORD_NAME, file.position() - HEADER_SIZE)
                    .put(each.getKey().getBytes(UTF_8));
            file.putInt(record + RECORD_KIND, file.position() - HEADER_SIZE).put(kind.getBytes(UTF_8));
            file.putShort(record + RECORD_NAME_LENGTH, (short) each.getKey().length());
            file.putShort(record + RECORD_KIND_VERSION, (short) each.getValue().version())
                    .put(record + RECORD_KIND_LENGTH, (byte) kind.length());
            record += RECORD_SIZE;
        }
        file.putInt(INDEX_SIZE, file.position() - HEADER_SIZE).putInt(ENTRY_COUNT, items.size());
        record = HEADER_SIZE;
        for (Item item : items.values()) {
            int size = item.payload().remaining();
            file.position(file.position() + PAYLOAD_ALIGNMENT - 1 & -PAYLOAD_ALIGNMENT);
            file.putLong(record + RECORD_PAYLOAD, file.position())
                    .put(item.payload().duplicate());
            file.putInt(record + RECORD_STORED_SIZE, size).putInt(record + RECORD_INFLATED_SIZE, size);
            record += RECORD_SIZE;
        }
        file.putInt(MAGIC, MAGIC_VALUE).putInt(VERSION, CURRENT_VERSION).putLong(FILE_SIZE, file.position());
        file.putInt(CONTENT_HASH, checksum(file, file.position()))
                .put(BASE_HASH, HexFormat.of().parseHex(base));
        file.putInt(HEADER_CHECKSUM, checksum(file, HEADER_CHECKSUM));
        return Arrays.copyOf(file.array(), file.position());
    }

    private static int checksum(ByteBuffer file, int length) {
        CRC32 checksum = new CRC32();
        checksum.update(file.array(), 0, length);
        return (int) checksum.getValue();
    }
}
