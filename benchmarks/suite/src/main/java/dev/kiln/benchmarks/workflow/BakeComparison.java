package dev.kiln.benchmarks.workflow;

import dev.kiln.benchmarks.Bench;
import dev.kiln.benchmarks.Comparison;
import dev.kiln.benchmarks.atlas.SpriteSet;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/** The cost of the command itself: a bake with nothing to do, and how busy a clean one keeps the cores. */
public final class BakeComparison implements Comparison {
    private static final int FILES = 2000;
    private static final int RUNS = 21;
    private static final int CLEAN_RUNS = 5;

    @Override
    public String name() {
        return "bake";
    }

    @Override
    public void run(Bench bench) throws Exception {
        Path sprites = SpriteSet.write(bench.scratch().resolve("assets-src"), FILES, 150);
        reportCleanBake(bench, "the sample game", "--config", bench.root().resolve("kiln.toml"));
        reportCleanBake(bench, "2,000 sprites", sprites, "--set", "atlas.name=all");

        ProcessBuilder bake = bench.kiln("bake", "--set", "atlas.name=all");
        bench.run(bake);
        ProcessBuilder version = bench.command(Path.of(System.getProperty("java.home"), "bin", "java"), "-version");
        double kiln = bench.seconds(RUNS, () -> bench.run(bake));
        double java = bench.seconds(RUNS, () -> bench.run(version));
        bench.atMost(
                "nothing to do in 2,000 files, time over java -version",
                kiln / java,
                6,
                Bench.time(kiln) + " against " + Bench.time(java));
    }

    private static void reportCleanBake(Bench bench, String what, Object... arguments) throws Exception {
        double[] shares = new double[CLEAN_RUNS];
        for (int i = 0; i < CLEAN_RUNS; i++) {
            Path folder = Files.createTempDirectory(bench.scratch(), "clean");
            ProcessBuilder bake = bench.kiln(
                    "bake", "-o", folder.resolve("game.kpak"), "--cache", folder.resolve("cache"), List.of(arguments));
            shares[i] = percentBusy(bench, bake);
        }
        bench.atLeast("clean bake of " + what + ", % of the cores kept busy", Bench.median(shares), 85, "");
    }

    /** The shell's "times" ends with the user and system time of its children. */
    private static double percentBusy(Bench bench, ProcessBuilder command) throws Exception {
        ProcessBuilder timed = bench.command("sh", "-c", "\"$@\" >/dev/null && times", "sh", command.command());
        String[] printed = new String[1];
        double wall = bench.seconds(1, () -> printed[0] = bench.run(timed));
        double busy = Pattern.compile("(\\d+)m([\\d.]+)s")
                .matcher(printed[0].replace(',', '.'))
                .results()
                .skip(2)
                .mapToDouble(time -> 60 * Double.parseDouble(time.group(1)) + Double.parseDouble(time.group(2)))
                .sum();
        return 100 * busy / wall / Runtime.getRuntime().availableProcessors();
    }
}
