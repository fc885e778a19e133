package dev.kiln.benchmarks.web;

import dev.kiln.benchmarks.Bench;
import dev.kiln.benchmarks.Comparison;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The bytes of a shipped folder, which is all that a player can download. It installs Kiln, as {@code kiln init} does. */
public final class DownloadComparison implements Comparison {
    private static final List<String> MAVEN = List.of("mvn", "--batch-mode", "--quiet", "-Dkiln.platforms=web");

    @Override
    public String name() {
        return "download";
    }

    @Override
    public void run(Bench bench) throws IOException, InterruptedException {
        Path game = bench.scratch().resolve("game");
        bench.run(bench.kiln("init", game));
        bench.run(bench.command(MAVEN, "package", "kiln:ship").directory(game.toFile()));
        report(bench, "the new game", game, 1.2);
        bench.run(bench.command(MAVEN, "-Dquick", "-Dmaven.test.skip", "-Pship", "-pl", "examples", "-am", "package")
                .directory(bench.root().toFile()));
        report(bench, "Ember", bench.root().resolve("examples"), 2.5);
    }

    private static void report(Bench bench, String what, Path project, double mostMegabytes) throws IOException {
        Path site = project.resolve("target/ship/web");
        String detail = bytes(site, name -> name.contains("-wasm-")) / 1000 + " kB of code, "
                + bytes(site, name -> name.contains("-kpak-")) / 1000 + " kB of packs";
        bench.atMost(what + ": MB", bytes(site, name -> true) / 1e6, mostMegabytes, detail);
    }

    private static long bytes(Path folder, Predicate<String> names) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> names.test(file.getFileName().toString()))
                    .mapToLong(file -> file.toFile().length())
                    .sum();
        }
    }
}
