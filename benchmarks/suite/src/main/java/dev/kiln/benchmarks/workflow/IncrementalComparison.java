package dev.kiln.benchmarks.workflow;

import dev.kiln.benchmarks.Bench;
import dev.kiln.benchmarks.Comparison;
import dev.kiln.benchmarks.atlas.SpriteSet;
import dev.kiln.pipeline.kinds.image.RgbaImage;
import dev.kiln.pipeline.kinds.image.png.Png;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/** What one change costs beside a clean bake, as the whole {@code kiln} command. {@code --assets=N} sets the size. */
public final class IncrementalComparison implements Comparison {
    private static final int EDITS = 5;
    private static final int SPRITE_SIDE = 48;

    /** One change to the sources, which differs with each round. */
    private interface Change {
        void make(int round) throws IOException;
    }

    @Override
    public String name() {
        return "incremental";
    }

    @Override
    public void run(Bench bench) throws Exception {
        int count = Integer.parseInt(bench.option("assets").orElse("100000"));
        manyAssets(bench, count);
        sprites(bench, count / 10);
    }

    private static void manyAssets(Bench bench, int count) throws Exception {
        Path sources = SmallAssets.write(bench.scratch().resolve("many"), count);
        ProcessBuilder bake = bake(bench, sources, "many");
        double clean = bench.seconds(1, () -> bench.run(bake));
        String among = " among " + count + " assets, over a clean bake";
        report(bench, "one edit" + among, after(bench, bake, edit(SmallAssets.text(sources))), clean, 1 / 8.0);
        Change add = round -> Files.writeString(sources.resolve("set0/new" + round + ".txt"), "new");
        report(bench, "a new file" + among, after(bench, bake, add), clean, 1 / 8.0);
        Change remove = round -> Files.delete(sources.resolve("set0/new" + round + ".txt"));
        report(bench, "a removal" + among, after(bench, bake, remove), clean, 1 / 8.0);
    }

    private static void sprites(Bench bench, int count) throws Exception {
        Path sources = SpriteSet.write(bench.scratch().resolve("sprites"), count - 1, 100);
        Change paint = round -> {
            RgbaImage image = new RgbaImage(SPRITE_SIDE, SPRITE_SIDE);
            Arrays.fill(image.pixels(), RgbaImage.ALPHA | round + 1);
            Png.write(image, Files.newOutputStream(sources.resolve("hero.png")));
        };
        paint.make(-1);
        Change note = edit(sources.resolve("notes.txt"));
        note.make(-1);

        ProcessBuilder plain = bake(bench, sources, "plain", "--set", "atlas.name=all");
        double clean = bench.seconds(1, () -> bench.run(plain));
        report(bench, "one sprite of " + count + ", over a clean bake", after(bench, plain, paint), clean, 1 / 5.0);

        ProcessBuilder deflated =
                bake(bench, sources, "deflated", "--set", "atlas.name=all", "--set", "pack.compression=deflate");
        bench.run(deflated);
        double inPlain = after(bench, plain, note);
        report(bench, "one edit in a deflated pack, over a plain one", after(bench, deflated, note), inPlain, 1.5);
    }

    private static ProcessBuilder bake(Bench bench, Path sources, String name, Object... options) throws Exception {
        return bench.kiln("bake", sources, "-o", name + ".kpak", "--cache", name + "-cache", List.of(options));
    }

    private static Change edit(Path text) {
        return round -> Files.writeString(text, "edit " + round);
    }

    /** The median time of a bake after the change. */
    private static double after(Bench bench, ProcessBuilder bake, Change change) throws Exception {
        double[] times = new double[EDITS];
        for (int round = 0; round < EDITS; round++) {
            change.make(round);
            times[round] = bench.seconds(1, () -> bench.run(bake));
        }
        return Bench.median(times);
    }

    private static void report(Bench bench, String what, double seconds, double beside, double target) {
        bench.atMost(what, seconds / beside, target, Bench.time(seconds) + " against " + Bench.time(beside));
    }
}
