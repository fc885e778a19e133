package dev.kiln.pipeline;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.pack.Pack;
import dev.kiln.testing.Bakery;
import dev.kiln.testing.Command;
import dev.kiln.testing.Soak;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ScaleTest {
    @Test
    void aPackSixTimesAsLargeAsTheHeapBakes(@TempDir Path folder) throws IOException {
        long heap = Soak.rounds(32, 512) << 20;
        Bakery bakery = new Bakery(folder);
        try (RandomAccessFile file = new RandomAccessFile(
                bakery.put("film.bin", "").source("film.bin").toFile(), "rw")) {
            file.setLength(3 * heap);
        }
        for (int i = 0; i < 3 * 16; i++) {
            bakery.put(i + ".recipe", "fill " + heap / 16);
        }

        Command.java("-Xmx" + heap, OnFourThreads.class.getName(), folder).run().ok();

        Pack.open(bakery.packFile()).verify();
        assertThat(Files.size(bakery.packFile())).isGreaterThan(6 * heap);
    }

    static final class OnFourThreads {
        public static void main(String[] arguments) {
            assertThat(Pipeline.bake(new BakeRequest(Path.of(arguments[0])).jobs(4))
                            .diagnostics())
                    .isEmpty();
        }
    }
}
