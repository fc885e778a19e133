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
import java.time.Duration;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Large projects in a heap of 512 MiB. Time is the process's processor time, which other programs hardly disturb. */
@EnabledOnOs(OS.LINUX)
class ScaleTest {
    private static final long MOST_RESIDENT_MIB = 1024;

    @TempDir
    Path folder;

    @BeforeEach
    void onlyInTheLongForm() {
        Soak.only();
    }

    @Test
    void aHundredThousandAssetsTakeLinearTime() {
        double quarter = measure("25,000 assets", many("quarter", 25_000)).millis();
        Bakery bakery = many("whole", 100_000);
        double whole = measure("100,000 assets", bakery).millis();
        assertThat(measure("one of them edited", bakery.put("data/0/0.txt", "edited"))
                        .baked())
                .isEqualTo(1);
        assertThat(measure("none edited", bakery).baked()).isZero();

        Pack pack = Pack.open(bakery.packFile());
        pack.verify();
        assertThat(pack.entries().size()).isGreaterThan(100_000);
        assertThat(whole).isLessThan(4 * quarter * 1.5);
    }

    @Test
    void threeGibibytesTakeLinearTime() throws IOException {
        double third = measure("1 GiB", large("third", 1)).millis();
        Bakery bakery = large("whole", 3);
        double whole = measure("3 GiB", bakery).millis();

        Pack.open(bakery.packFile()).verify();
        assertThat(Files.size(bakery.packFile())).isGreaterThan(3L << 30);
        assertThat(whole).isLessThan(3 * third * 1.5);
    }

    /** Raw files, textures, sprites of one atlas and sounds, each with a constant. */
    private Bakery many(String name, int count) {
        Bakery bakery = new Bakery(folder.resolve(name))
                .toml("java.package = 'game'\n[[rule]]\nmatch = 'sprites/**'\natlas.name = 'sheet'");
        for (int i = 0; i < count; i++) {
            String stem = "/" + i / 1000 + "/" + i;
            switch (i % 4) {
                case 0 -> bakery.put("data" + stem + ".txt", stem);
                case 1 -> bakery.put("art" + stem + ".png", Projects.png(i));
                case 2 -> bakery.put("sprites" + stem + "a.png", Projects.png(i));
                default -> bakery.put("sounds" + stem + ".wav", Projects.wave(100 + i % 5000));
            }
        }
        return bakery;
    }

    /** Half is raw files as large as the heap, and half is baked in pieces of 32 MiB. */
    private Bakery large(String name, int gibibytes) throws IOException {
        Bakery bakery = new Bakery(folder.resolve(name));
        for (int i = 0; i < gibibytes; i++) {
            try (RandomAccessFile file = new RandomAccessFile(
                    bakery.put(i + ".bin", "" + i).source(i + ".bin").toFile(), "rw")) {
                file.setLength(512 << 20);
            }
        }
        IntStream.range(0, 16 * gibibytes).forEach(i -> bakery.put(i + ".recipe", "fill " + (32 << 20)));
        return bakery;
    }

    private record Cost(long millis, int baked) {}

    private static Cost measure(String what, Bakery bakery) {
        String[] figures = Command.java("-Xmx512m", Measured.class.getName(), bakery.folder())
                .run()
                .ok()
                .out()
                .strip()
                .split(" ");
        System.out.println(what + ": " + figures[0] + " ms of processor time, at most " + figures[1] + " MiB resident");
        assertThat(Long.parseLong(figures[1])).isLessThan(MOST_RESIDENT_MIB);
        return new Cost(Long.parseLong(figures[0]), Integer.parseInt(figures[2]));
    }

    /** Bakes on four threads, and prints its processor time, its peak of resident memory and the steps that it ran. */
    static final class Measured {
        public static void main(String[] arguments) throws IOException {
            BakeResult result = Pipeline.bake(new BakeRequest(Path.of(arguments[0])).jobs(4));
            assertThat(result.diagnostics()).isEmpty();
            String peak = Files.readString(Path.of("/proc/self/status")).replaceFirst("(?s).*VmHWM:\\s*(\\d+).*", "$1");
            Duration time = ProcessHandle.current().info().totalCpuDuration().orElseThrow();
            System.out.println(time.toMillis() + " " + Long.parseLong(peak) / 1024 + " " + result.baked());
        }
    }
}
