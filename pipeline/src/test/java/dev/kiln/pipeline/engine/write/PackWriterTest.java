package dev.kiln.pipeline.engine.write;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.pack.Entry;
import dev.kiln.pack.Pack;
import dev.kiln.pack.Raw;
import dev.kiln.pipeline.engine.bytes.BlobStorage;
import dev.kiln.pipeline.engine.bytes.ChunkedIo;
import dev.kiln.pipeline.engine.bytes.Content;
import dev.kiln.pipeline.engine.bytes.Hash;
import dev.kiln.pipeline.engine.result.Blob;
import dev.kiln.pipeline.engine.result.Spool;
import dev.kiln.testing.Bakery;
import dev.kiln.testing.Soak;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class PackWriterTest {
    private static final String[] LETTERS = {"a", "B", "/", ".", " ", "é", "地", "\uFF21", "😀"};
    private static final int[] SIZES = {
        0, 1, 15, 16, 17, 1000, ChunkedIo.SIZE - 1, ChunkedIo.SIZE, ChunkedIo.SIZE + 1, 600_000
    };

    @TempDir
    Path folder;

    private static byte[] bytesOf(PackWriter writer) throws IOException {
        ByteBuffer file = ByteBuffer.allocate((int) writer.size());
        writer.writeTo(file::put);
        assertThat(file.remaining()).isZero();
        return file.array();
    }

    @Test
    void whatIsWrittenIsReadBackInWhateverOrderItCame() throws IOException {
        Random random = new Random(Soak.seed());
        for (int round = 0; round < Soak.rounds(60, 2000); round++) {
            try (Spool spool = new Spool(folder.resolve("game.kpak"))) {
                Map<String, ByteBuffer> payloads = randomPayloads(random);
                List<PackEntry> entries = new ArrayList<>();
                payloads.forEach((name, bytes) -> {
                    PackEntry entry = new PackEntry(
                            name, "kind" + random.nextInt(3), 1 + random.nextInt(0xFFFF), spool.keep(bytes));
                    entries.add(Deflation.of(entry, StorageForm.values()[random.nextInt(3)], spool));
                });
                byte[] file = bytesOf(new PackWriter(entries, 0, ""));
                Pack pack = Pack.of("round " + round, ByteBuffer.wrap(file));
                pack.verify();

                assertThat(pack.entries()).hasSameSizeAs(entries);
                for (PackEntry written : entries) {
                    Entry read = pack.entry(written.name());
                    assertThat(read.kind() + read.kindVersion()).isEqualTo(written.kind() + written.kindVersion());
                    assertThat(read.bytes()).isEqualTo(payloads.get(written.name()));
                    assertThat(read.storedSize()).isLessThanOrEqualTo(read.size());
                }
                Collections.shuffle(entries, random);
                assertThat(Arrays.mismatch(bytesOf(new PackWriter(entries, 0, "")), file))
                        .isEqualTo(-1);
            }
        }
    }

    private static Map<String, ByteBuffer> randomPayloads(Random random) {
        Map<String, ByteBuffer> payloads = new TreeMap<>();
        byte[] bytes = {};
        for (int left = random.nextInt(12); left > 0; left--) {
            if (random.nextInt(4) > 0) {
                byte[] noise = new byte[SIZES[random.nextInt(1 + random.nextInt(SIZES.length))]];
                random.nextBytes(noise);
                Arrays.fill(noise, 0, random.nextBoolean() ? noise.length / 2 : 0, (byte) 7);
                bytes = noise;
            }
            String name = random.ints(1 + random.nextInt(4), 0, LETTERS.length)
                    .mapToObj(i -> LETTERS[i])
                    .collect(Collectors.joining());
            payloads.put(name, ByteBuffer.wrap(bytes));
        }
        return payloads;
    }

    @Test
    void equalPayloadsAreStoredOnceAndDeflatingKeepsTheContentHash() {
        Bakery bakery = new Bakery(folder);
        IntStream.range(0, 10).forEach(i -> bakery.put(i + ".bin", new byte[100_000]));
        String hash = bakery.pack().contentHash();
        assertThat(bakery.result().size()).isBetween(100_000L, 101_000L);

        assertThat(bakery.set("pack.compression=deflate").pack().contentHash()).isEqualTo(hash);
        assertThat(bakery.result().size()).isLessThan(1000);
    }

    /** The payloads are zeros, which the file gets as holes, and the last entry lies beyond them all. */
    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aPackMayExceedTwoGibibytes() throws IOException {
        ByteBuffer zeros = ByteBuffer.allocate(ChunkedIo.SIZE);
        Path path = folder.resolve("large.kpak");
        try (Spool spool = new Spool(path);
                FileChannel file = FileChannel.open(path, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            List<PackEntry> entries = List.of(
                    hole("a", 1100, zeros),
                    hole("b", 1000, zeros),
                    new PackEntry("c", "raw", 1, spool.keep(UTF_8.encode("far"))));
            new PackWriter(entries, 0, "").writeTo(piece -> {
                if (piece.equals(zeros)) {
                    file.position(file.position() + piece.remaining());
                } else {
                    file.write(piece);
                }
            });
        }
        Pack pack = Pack.open(path);

        assertThat(Files.size(path)).isGreaterThan(2100L << 20);
        assertThat(pack.entry("b").bytes().capacity()).isEqualTo(1000 << 20);
        assertThat(pack.get(Raw.KIND.key("c")).text()).isEqualTo("far");
    }

    /** Its hash is made up, since a real one would take seconds, so the pack is not verified. */
    private PackEntry hole(String name, int mebibytes, ByteBuffer zeros) {
        CRC32 checksum = new CRC32();
        for (int done = 0; done < mebibytes << 20; done += zeros.capacity()) {
            checksum.update(zeros.duplicate());
        }
        BlobStorage endless = new BlobStorage() {
            @Override
            public Path path() {
                return folder;
            }

            @Override
            public int read(long position, ByteBuffer into) {
                return into.put(zeros.duplicate()).position();
            }
        };
        Content content = new Content(
                mebibytes << 20,
                (int) checksum.getValue(),
                Hash.builder().add(name).build());
        return new PackEntry(name, "raw", 1, new Blob(endless, 0, content));
    }
}
