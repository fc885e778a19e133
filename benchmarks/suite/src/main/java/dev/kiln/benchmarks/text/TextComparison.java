package dev.kiln.benchmarks.text;

import dev.kiln.benchmarks.Bench;
import dev.kiln.benchmarks.Comparison;
import dev.kiln.pipeline.BakeRequest;
import dev.kiln.pipeline.Pipeline;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A label, and a paragraph that is wrapped. Both sides find, kern and place the glyphs, and draw nothing. */
public final class TextComparison implements Comparison {
    private static final String LABEL = "Score: 128,450";
    private static final String PARAGRAPH =
            "You wake at the foot of the tower, with a lantern, a map and no memory of the way down. ".repeat(6);

    @Override
    public String name() {
        return "text";
    }

    @Override
    public void run(Bench bench) throws IOException, InterruptedException {
        Files.createDirectory(bench.scratch().resolve("assets-src"));
        BakeRequest request = new BakeRequest(bench.scratch()).set("builtin=[\"sans.ttf\"]");
        Path pack = Pipeline.bake(request.noCache()).packs().get(0);
        List<Object> texts = List.of(LABEL, 0, PARAGRAPH, 400);
        double[] peer = seconds(bench, Bench.onDisplay(bench.gdx("Layouts", texts)));
        double[] own = seconds(bench, bench.java(Layouts.class, pack, texts));
        report(bench, "a label", own[0] / LABEL.length(), peer[0] / LABEL.length());
        report(bench, "a wrapped paragraph", own[1] / PARAGRAPH.length(), peer[1] / PARAGRAPH.length());
    }

    private static void report(Bench bench, String what, double own, double peer) {
        bench.note(
                what + ": time over GlyphLayout's", own / peer, Bench.time(own) + " a character; " + Bench.time(peer));
    }

    private static double[] seconds(Bench bench, ProcessBuilder command) throws IOException, InterruptedException {
        return bench.run(command).lines().mapToDouble(Double::parseDouble).toArray();
    }
}
