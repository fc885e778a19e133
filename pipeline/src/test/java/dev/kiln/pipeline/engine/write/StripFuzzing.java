package dev.kiln.pipeline.engine.write;

import static dev.kiln.pack.internal.layout.PackLayout.*;
import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.pack.Entry;
import dev.kiln.pack.Pack;
import dev.kiln.pack.PackException;
import dev.kiln.testing.fuzz.Subject;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Map;
import java.util.Random;
import java.util.zip.CRC32;
import java.util.zip.DeflaterOutputStream;

/** The strips of a payload that is stored as texels. They are changed before they are deflated, or zlib would notice. */
public final class StripFuzzing implements Subject {
    static final int SIZE = 24 * 24 * 4;

    @Override
    public Map<String, byte[]> samples(Path folder) {
        return Map.of("tiles", strip());
    }

    /** A strip with every kind of command. */
    static byte[] strip() {
        ByteBuffer texels = ByteBuffer.allocate(SIZE);
        Random random = new Random(1);
        for (int at = 0; at < SIZE / 4; at++) {
            texels.putInt(at % 150 < 40 ? at % 150 / 2 * 0x01030507 : at % 150 < 60 ? random.nextInt(3) : at % 24 / 5);
        }
        ByteArrayOutputStream strip = new ByteArrayOutputStream();
        new StripEncoder(SIZE, 24).encode(texels.flip()).forEach(part -> strip.write(part.array(), 0, part.limit()));
        return strip.toByteArray();
    }

    /** The one entry of a pack that has these strips. */
    static Entry entry(byte[] strips, int size) throws IOException {
        ByteArrayOutputStream stored = new ByteArrayOutputStream();
        try (DeflaterOutputStream out = new DeflaterOutputStream(stored)) {
            out.write(strips);
        }
        int indexSize = RECORD_SIZE + 8;
        int payload = HEADER_SIZE + indexSize;
        ByteBuffer pack = ByteBuffer.allocate(payload + stored.size()).order(LITTLE_ENDIAN);
        pack.putInt(MAGIC, MAGIC_VALUE)
                .putInt(VERSION, CURRENT_VERSION)
                .putLong(FILE_SIZE, pack.capacity())
                .putInt(ENTRY_COUNT, 1)
                .putInt(INDEX_SIZE, indexSize)
                .putLong(HEADER_SIZE + RECORD_PAYLOAD, payload)
                .putInt(HEADER_SIZE + RECORD_STORED_SIZE, stored.size())
                .putInt(HEADER_SIZE + RECORD_INFLATED_SIZE, size)
                .putInt(HEADER_SIZE + RECORD_NAME, RECORD_SIZE)
                .putInt(HEADER_SIZE + RECORD_KIND, RECORD_SIZE)
                .put(HEADER_SIZE + RECORD_NAME_LENGTH, (byte) 1)
                .put(HEADER_SIZE + RECORD_STORAGE, (byte) TEXELS)
                .put(HEADER_SIZE + RECORD_SIZE, (byte) 'a')
                .put(payload, stored.toByteArray());
        CRC32 checksum = new CRC32();
        checksum.update(pack.array(), 0, HEADER_CHECKSUM);
        return Pack.of("game.kpak", pack.putInt(HEADER_CHECKSUM, (int) checksum.getValue()))
                .entry("a");
    }

    @Override
    public boolean accepts(String name, byte[] bytes) throws IOException {
        try {
            Entry entry = entry(bytes, SIZE);
            assertThat(entry.bytes()).isEqualTo(ByteBuffer.wrap(entry.stream().readAllBytes()));
            return true;
        } catch (PackException refusal) {
            return false;
        }
    }
}
