package dev.kiln.benchmarks.workflow;

import dev.kiln.benchmarks.Bench;
import dev.kiln.benchmarks.Comparison;
import dev.kiln.benchmarks.atlas.SpriteSet;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The cost of the command itself: a bake with nothing to do, and how busy a clean one keeps the cores. */
public final class BakeComparison implements Comparison {
    private static final int FILES = 2000;
    private static final int RUNS = 21;

    @Override
    public String name() {
        return "bake";
    }

    @Override
    public void run(Bench bench) throws Exception {
        SpriteSet.write(bench.scratch().resolve("assets-src"), FILES, 150);
        ProcessBuilder bake = bench.kiln("bake", "--set", "atlas.name=all");

        // The shell's "times" ends with the user and system time of its children.
        ProcessBuilder timed = bench.command("sh", "-c", "\"$@\" >/dev/null; times", "sh", bake.command());
        String[] printed = new String[1];
        double wall = bench.seconds(1, () -> printed[0] = bench.run(timed));
        Matcher times =
                Pattern.compile("(\\d+)m([\\d.]+)s (\\d+)m([\\d.]+)s\\s*\\z").matcher(printed[0].replace(',', '.'));
        if (!times.find()) {
            throw new IllegalStateException("the shell gave no times: " + printed[0]);
        }
        double busy = 0;
        for (int group = 1; group <= 4; group += 2) {
            busy += 60 * Double.parseDouble(times.group(group)) + Double.parseDouble(times.group(group + 1));
        }
        int cores = Runtime.getRuntime().availableProcessors();
        bench.atLeast(
                "clean bake of 2,000 sprites, % of the cores kept busy",
                100 * busy / wall / cores, 85, Bench.time(busy) + " of CPU in " + Bench.time(wall));

        bench.run(bake);
        ProcessBuilder version = bench.command(Path.of(System.getProperty("java.home"), "bin", "java"), "-version");
        double kiln = bench.seconds(RUNS, () -> bench.run(bake));
        double java = bench.seconds(RUNS, () -> bench.run(version));
        bench.atMost(
                "nothing to do in 2,000 files, time over java -version",
                kiln / java,
                10,
                Bench.time(kiln) + " against " + Bench.time(java));
    }
}
