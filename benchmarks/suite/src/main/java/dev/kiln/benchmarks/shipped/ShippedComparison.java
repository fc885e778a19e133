package dev.kiln.benchmarks.shipped;

import dev.kiln.benchmarks.Bench;
import dev.kiln.benchmarks.Comparison;
import dev.kiln.pack.Entry;
import dev.kiln.pack.Pack;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A pack as {@code kiln:ship} bakes it: its size beside its sources, and its textures' loading beside libGDX's. */
public final class ShippedComparison implements Comparison {
    @Override
    public String name() {
        return "shipped";
    }

    @Override
    public void run(Bench bench) throws Exception {
        Optional<Path> given =
                bench.option("game").map(folder -> Path.of(folder).toAbsolutePath());
        Path game = given.isPresent()
                ? given.get()
                : GeneratedGame.write(bench, bench.scratch().resolve("game"));
        Path file = bench.scratch().resolve("game.kpak");
        List<String> compact = List.of("--set", "pack.compression=compact", "--set", "sound.format=compact");
        bench.run(bench.kiln("bake", game, "-o", file, "--no-cache", compact));

        long sources = Bench.size(game, "");
        bench.atMost(
                "the pack's size over its sources'",
                (double) Files.size(file) / sources,
                1,
                Bench.bytes(Files.size(file)) + " against " + Bench.bytes(sources));
        try (Pack pack = Pack.open(file)) {
            for (String extension : List.of(".png", ".jpg", ".ogg", ".mp3", ".wav")) {
                long files = Bench.size(game, extension);
                if (files > 0) {
                    long stored = stored(pack, extension);
                    bench.note(
                            "  of its " + extension + " files",
                            (double) stored / files,
                            Bench.bytes(stored) + " against " + Bench.bytes(files));
                }
            }
            compareLoading(bench, game, file, stored(pack, ".png"));
        }
    }

    private static long stored(Pack pack, String extension) {
        return pack.entries().stream()
                .filter(entry -> entry.name().contains(extension))
                .mapToLong(Entry::storedSize)
                .sum();
    }

    private static void compareLoading(Bench bench, Path game, Path pack, long stored)
            throws IOException, InterruptedException {
        double[] kiln = numbers(bench.run(bench.java(LoadTextures.class, pack, game)));
        double[] gdx = numbers(bench.run(bench.gdx("LoadImages", game)));
        long files = Bench.size(game, ".png");
        bench.atLeast(
                "loading textures, warm, speed over Pixmap's",
                gdx[1] / kiln[1],
                3,
                Bench.loads(kiln[1], stored, gdx[1], files));
        bench.note("  with new memory for each", gdx[1] / kiln[2], Bench.loads(kiln[2], stored, gdx[1], files));
        bench.note("  the first time in a new JVM", gdx[0] / kiln[0], Bench.loads(kiln[0], stored, gdx[0], files));
    }

    private static double[] numbers(String printed) {
        return Stream.of(printed.strip().split(" ", -1))
                .mapToDouble(Double::parseDouble)
                .toArray();
    }
}
