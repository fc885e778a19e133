package dev.kiln.pack;

import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.zip.CRC32;
import java.util.zip.DeflaterOutputStream;

/** Writes a pack from docs/formats/pack.md alone. It uses none of the product's constants, so it holds both to the page. */
final class HandMadePack {
    static final int HEADER = 112;
    static final int RECORD = 40;

    private final SortedMap<byte[], Item> items = new TreeMap<>(Arrays::compareUnsigned);

    private record Item(String kind, int version, byte[] payload, byte[] stored, int storage) {}

    HandMadePack add(String name, String text) {
        return add(name.getBytes(UTF_8), "raw", 1, text.getBytes(UTF_8));
    }

    HandMadePack add(byte[] name, String kind, int version, byte[] payload) {
        items.put(name, new Item(kind, version, payload, payload, 0));
        return this;
    }

    HandMadePack addDeflated(String name, byte[] payload) {
        ByteArrayOutputStream stored = new ByteArrayOutputStream();
        try (OutputStream stream = new DeflaterOutputStream(stored)) {
            stream.write(payload);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        items.put(name.getBytes(UTF_8), new Item("raw", 1, payload, stored.toByteArray(), 1));
        return this;
    }

    Pack open() {
        return Pack.of("test.kpak", bytes());
    }

    ByteBuffer bytes() {
        int indexSize = 0;
        int room = 0;
        for (Map.Entry<byte[], Item> each : items.entrySet()) {
            indexSize += RECORD + each.getKey().length + each.getValue().kind.length();
            room += each.getValue().stored.length + 16;
        }
        ByteBuffer file = ByteBuffer.allocate(HEADER + indexSize + room).order(LITTLE_ENDIAN);
        Map<ByteBuffer, Integer> placed = new HashMap<>();
        MessageDigest content = sha256();
        int record = HEADER;
        int text = items.size() * RECORD;
        int end = HEADER + indexSize;
        for (Map.Entry<byte[], Item> each : items.entrySet()) {
            byte[] name = each.getKey();
            Item item = each.getValue();
            byte[] kind = item.kind.getBytes(UTF_8);
            if (placed.putIfAbsent(ByteBuffer.wrap(item.stored), (end + 15) / 16 * 16) == null) {
                end = (end + 15) / 16 * 16 + item.stored.length;
                file.put(end - item.stored.length, item.stored);
            }
            file.position(record)
                    .putLong(placed.get(ByteBuffer.wrap(item.stored)))
                    .putInt(item.stored.length)
                    .putInt(item.payload.length)
                    .putInt(crc(item.stored, 0, item.stored.length))
                    .putInt(text)
                    .putInt(text + name.length)
                    .putShort((short) name.length)
                    .putShort((short) item.version)
                    .put((byte) kind.length)
                    .put((byte) item.storage);
            file.position(HEADER + text).put(name).put(kind);
            content.update(name);
            content.update((byte) 0);
            content.update(kind);
            content.update(new byte[] {0, (byte) item.version, (byte) (item.version >> 8)});
            content.update(sha256().digest(item.payload));
            record += RECORD;
            text += name.length + kind.length;
        }
        file.position(0).put("KPAK".getBytes(UTF_8)).putInt(1).putLong(end).put(content.digest());
        file.putInt(84, items.size()).putInt(88, indexSize);
        return sealed(ByteBuffer.wrap(Arrays.copyOf(file.array(), end)).order(LITTLE_ENDIAN));
    }

    /** Recomputes the checksums of the index and the header, as someone who edits a pack on purpose would. */
    static ByteBuffer sealed(ByteBuffer file) {
        int indexSize = file.getInt(88);
        if (indexSize >= 0 && indexSize <= file.capacity() - HEADER) {
            file.putInt(92, crc(file.array(), HEADER, indexSize));
        }
        return file.putInt(108, crc(file.array(), 0, 108));
    }

    static int crc(byte[] bytes, int offset, int length) {
        CRC32 crc = new CRC32();
        crc.update(bytes, offset, length);
        return (int) crc.getValue();
    }

    private static MessageDigest sha256() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new AssertionError(e);
        }
    }
}
