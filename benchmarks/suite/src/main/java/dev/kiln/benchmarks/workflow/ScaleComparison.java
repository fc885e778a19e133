package dev.kiln.benchmarks.workflow;

import dev.kiln.benchmarks.Bench;
import dev.kiln.benchmarks.Comparison;
import dev.kiln.benchmarks.atlas.SpriteSet;
import dev.kiln.benchmarks.mixer.Noise;
import dev.kiln.pack.Pack;
import dev.kiln.pipeline.BakeRequest;
import dev.kiln.pipeline.BakeResult;
import dev.kiln.pipeline.Pipeline;
import dev.kiln.pipeline.kinds.image.RgbaImage;
import dev.kiln.pipeline.kinds.image.png.Png;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;

/**
 * Clean bakes of very large projects beside those of smaller ones, each in a new JVM with 512 MiB of heap, and with the
 * cache on. It needs Linux, for the peak of resident memory, and 15 GiB of disk.
 */
public final class ScaleComparison implements Comparison {
    private static final int MOST_RESIDENT_MIB = 1024;

    /** How much longer than in proportion a larger bake may take. */
    private static final double SLACK = 1.3;

    private record Cost(double seconds, int residentMib) {}

    @Override
    public String name() {
        return "scale";
    }

    @Override
    public void run(Bench bench) throws Exception {
        Path scratch = bench.scratch();
        Cost quarter = bake(bench, manyAssets(scratch.resolve("quarter"), 25_000));
        Path many = manyAssets(scratch.resolve("many"), 100_000);
        report(bench, "100,000 assets", bake(bench, many), 4, quarter);

        Cost third = bake(bench, largeAssets(scratch.resolve("third"), 1));
        report(bench, "3 GiB", bake(bench, largeAssets(scratch.resolve("large"), 3)), 3, third);
    }

    private static void report(Bench bench, String what, Cost whole, int parts, Cost part) {
        bench.atMost(
                what + ", time over that of 1/" + parts + " as much",
                whole.seconds() / part.seconds(),
                parts * SLACK,
                Bench.time(whole.seconds()) + " against " + Bench.time(part.seconds()));
        bench.atMost(what + ", MiB resident at the peak", whole.residentMib(), MOST_RESIDENT_MIB, "");
    }

    /** Raw files, textures, sprites of one atlas and sounds, each with a generated constant. */
    private static Path manyAssets(Path project, int count) throws IOException {
        Path sources = project.resolve("assets-src");
        SpriteSet.write(sources.resolve("textures"), count / 4, 12);
        SpriteSet.write(sources.resolve("sprites"), count / 4, 24);
        Random random = new Random(1);
        for (int i = 0; i < count / 4; i++) {
            Path data = Files.createDirectories(sources.resolve("data/" + i / 1000));
            Files.writeString(data.resolve(i + ".txt"), "line " + i);
            Files.write(data.resolve(i + ".wav"), Noise.wave(1, 100 + i % 1000, random));
        }
        Files.writeString(
                project.resolve("kiln.toml"),
                "java.package = 'game'\n[[rule]]\nmatch = 'sprites/**'\natlas.name = 'all'\n");
        return project;
    }

    /** Half is raw files as large as the heap, and half is textures of 32 MiB. */
    private static Path largeAssets(Path project, int gibibytes) throws IOException {
        Path sources = Files.createDirectories(project.resolve("assets-src"));
        for (int i = 0; i < gibibytes; i++) {
            try (RandomAccessFile file =
                    new RandomAccessFile(sources.resolve(i + ".bin").toFile(), "rw")) {
                file.write(i);
                file.setLength(512 << 20);
            }
        }
        RgbaImage image = new RgbaImage(4096, 2048);
        for (int i = 0; i < 16 * gibibytes; i++) {
            image.set(i, 0, RgbaImage.ALPHA);
            Png.write(image, Files.newOutputStream(sources.resolve(i + ".png")));
        }
        return project;
    }

    private static Cost bake(Bench bench, Path project) throws Exception {
        ProcessBuilder baker = bench.java(Measured.class, project);
        baker.command().add(1, "-Xmx512m");
        String[] printed = new String[1];
        double seconds = bench.seconds(1, () -> printed[0] = bench.run(baker));
        try (Pack pack = Pack.open(project.resolve("build-output/game.kpak"))) {
            pack.verify();
        }
        return new Cost(seconds, Integer.parseInt(printed[0].strip()) >> 10);
    }

    /** Bakes a project, and prints the process's peak of resident memory in KiB. */
    static final class Measured {
        private Measured() {}

        public static void main(String[] arguments) throws IOException {
            BakeResult result = Pipeline.bake(new BakeRequest(Path.of(arguments[0])));
            if (!result.succeeded()) {
                throw new IOException("the bake failed: " + result.diagnostics());
            }
            System.out.println(
                    Files.readString(Path.of("/proc/self/status")).replaceFirst("(?s).*VmHWM:\\s*(\\d+).*", "$1"));
        }
    }
}
