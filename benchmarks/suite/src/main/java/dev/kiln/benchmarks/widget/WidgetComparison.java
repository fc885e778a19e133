package dev.kiln.benchmarks.widget;

import dev.kiln.benchmarks.Bench;
import dev.kiln.benchmarks.Comparison;
import dev.kiln.pipeline.BakeRequest;
import dev.kiln.pipeline.Pipeline;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Whole frames, with Mesa's {@code GALLIUM_NOOP} dropping the draws at the driver's far end. */
public final class WidgetComparison implements Comparison {
    @Override
    public String name() {
        return "widgets";
    }

    @Override
    public void run(Bench bench) throws IOException, InterruptedException {
        Path sources = Files.createDirectory(bench.scratch().resolve("assets-src"));
        BakeRequest request =
                new BakeRequest(bench.scratch()).set("builtin=[\"sans.ttf\"]").noCache();
        Path pack = Pipeline.bake(request).packs().get(0);
        double peer = seconds(bench, Bench.onDisplay(bench.gdx("Widgets")))[0];
        double[] own = seconds(bench, bench.java(Screens.class, pack, sources));
        bench.atLeast(
                "200 widgets: times faster than Scene2D",
                peer / own[0],
                1,
                Bench.time(own[0]) + "; " + Bench.time(peer));
        bench.atMost(
                "a scrolling list of 100,000 rows, over one of 100",
                own[2] / own[1],
                1.5,
                Bench.time(own[2]) + "; " + Bench.time(own[1]));
        bench.atMost("ms for a frame of dragging one entity among 10,000", 1000 * own[3], 16, "");
    }

    private static double[] seconds(Bench bench, ProcessBuilder command) throws IOException, InterruptedException {
        command.environment().put("GALLIUM_NOOP", "1");
        command.environment().putIfAbsent("GALLIUM_THREAD", "0");
        return bench.run(command).lines().mapToDouble(Double::parseDouble).toArray();
    }
}
