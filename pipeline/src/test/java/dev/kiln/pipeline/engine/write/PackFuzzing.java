package dev.kiln.pipeline.engine.write;

import static dev.kiln.pack.internal.layout.PackLayout.*;
import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.pack.Entry;
import dev.kiln.pack.Pack;
import dev.kiln.pack.PackException;
import dev.kiln.pipeline.engine.inspect.Exporters;
import dev.kiln.testing.Bakery;
import dev.kiln.testing.fuzz.Subject;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.zip.CRC32;

/** The container: its header, its index and deflated entries, under good checksums. */
public final class PackFuzzing implements Subject {
    private final Exporters exporters = new Exporters();

    @Override
    public Map<String, byte[]> samples(Path folder) throws IOException {
        Bakery bakery = new Bakery(folder)
                .set("pack.compression=deflate")
                .put("a", "shared")
                .put("b", "abc".repeat(300))
                .put("c", "shared")
                .put("d/empty", "")
                .put("é.properties", "key=text");
        bakery.pack();
        return Map.of("game.kpak", Files.readAllBytes(bakery.packFile()));
    }

    @Override
    public byte[] mend(String name, byte[] bytes) {
        if (bytes.length < HEADER_SIZE) {
            return bytes;
        }
        ByteBuffer pack = ByteBuffer.wrap(bytes).order(LITTLE_ENDIAN).putLong(FILE_SIZE, bytes.length);
        int records = Math.min(pack.getInt(ENTRY_COUNT), (bytes.length - HEADER_SIZE) / RECORD_SIZE);
        for (int record = 0; record < records; record++) {
            int at = HEADER_SIZE + record * RECORD_SIZE;
            seal(pack, at + RECORD_CHECKSUM, pack.getInt(at + RECORD_PAYLOAD), pack.getInt(at + RECORD_STORED_SIZE));
        }
        seal(pack, INDEX_CHECKSUM, HEADER_SIZE, pack.getInt(INDEX_SIZE));
        seal(pack, HEADER_CHECKSUM, 0, HEADER_CHECKSUM);
        return bytes;
    }

    private static void seal(ByteBuffer pack, int field, int start, int size) {
        if (start >= 0 && size >= 0 && size <= pack.limit() - start) {
            CRC32 checksum = new CRC32();
            checksum.update(pack.slice(start, size));
            pack.putInt(field, (int) checksum.getValue());
        }
    }

    @Override
    public boolean accepts(String name, byte[] bytes) throws IOException {
        boolean accepted = true;
        try (Pack pack = Pack.of(name, ByteBuffer.wrap(bytes))) {
            try {
                exporters.verify(pack);
            } catch (PackException refusal) {
                accepted = false;
            }
            for (Entry entry : pack.entries()) {
                assertThat(entry.bytes().capacity()).isEqualTo(entry.size());
                exporters.extract(pack.entry(entry.name()), pack, file -> OutputStream.nullOutputStream());
            }
            return accepted;
        } catch (PackException refusal) {
            return false;
        }
    }
}
