package dev.kiln.benchmarks.workflow;

import dev.kiln.benchmarks.Bench;
import dev.kiln.benchmarks.Comparison;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * A million small assets in a heap of 1 GiB, beside a tenth as many, as the whole {@code kiln} command. It needs 10 GiB
 * of disk and two million inodes. {@code --assets=N} sets the number.
 */
public final class MillionComparison implements Comparison {
    /** How much longer than in proportion the larger bake may take. */
    private static final double SLACK = 1.3;

    @Override
    public String name() {
        return "million";
    }

    @Override
    public void run(Bench bench) throws Exception {
        int count = Integer.parseInt(bench.option("assets").orElse("1000000"));
        double tenth = bake(bench, SmallAssets.write(bench.scratch().resolve("tenth"), count / 10));
        Path sources = SmallAssets.write(bench.scratch().resolve("all"), count);
        double whole = bake(bench, sources);
        bench.atMost(
                count + " assets in 1 GiB, time over that of a tenth",
                whole / tenth,
                10 * SLACK,
                Bench.time(whole) + " against " + Bench.time(tenth));
        Files.writeString(SmallAssets.text(sources), "edited");
        bench.note("seconds to bake them after one edit", bake(bench, sources), "");
    }

    private static double bake(Bench bench, Path sources) throws Exception {
        ProcessBuilder bake = bench.kiln("bake", sources, "-o", sources + ".kpak", "--cache", sources + "-cache");
        bake.environment().put("KILN_OPTS", "-Xmx1g");
        return bench.seconds(1, () -> bench.run(bake));
    }
}
