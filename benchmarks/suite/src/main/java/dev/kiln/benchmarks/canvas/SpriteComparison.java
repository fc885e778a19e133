package dev.kiln.benchmarks.canvas;

import dev.kiln.benchmarks.Bench;
import dev.kiln.benchmarks.Comparison;
import dev.kiln.pipeline.BakeRequest;
import dev.kiln.pipeline.Pipeline;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;

/**
 * 16,384 turning sprites a frame: with one texture, with eight in turn, each with a transform, and each on the layer of
 * its y. Mesa's {@code GALLIUM_NOOP} drops the draws at the driver's far end, so what is timed is submission. {@code
 * --backends=gl33,gles20} chooses Kiln's backends.
 */
public final class SpriteComparison implements Comparison {
    public static final int SPRITES = 16_384;
    static final int TEXTURES = 8;

    /** With a pivot each picture becomes a sprite on a page of its own, which is the canvas's longer path. */
    public static final String PIVOT = "sprite.pivot=[0.5, 0.5]";

    private static final String PEER = "libGDX";

    /** The sides take turns, each time in a new JVM, and each keeps its best. */
    private static final int ROUNDS = 2;

    /** Of 1,001 frames, those in which the JIT may create the string constants of a class that it compiles. */
    private static final int JIT_FRAMES = 10;

    /** One line of what either side prints. */
    private record Result(double seconds, int draws, int allocating) {
        static List<Result> of(Bench bench, ProcessBuilder command) throws IOException, InterruptedException {
            command.environment().put("GALLIUM_NOOP", "1");
            // With its thread, that driver never frees a buffer that libGDX orphans, and page faults are what is timed.
            command.environment().putIfAbsent("GALLIUM_THREAD", "0");
            return bench.run(command)
                    .lines()
                    .map(line -> line.split(" "))
                    .map(words -> new Result(
                            Double.parseDouble(words[0]), Integer.parseInt(words[1]), Integer.parseInt(words[2])))
                    .toList();
        }

        static List<Result> faster(List<Result> one, List<Result> other) {
            return IntStream.range(0, one.size())
                    .mapToObj(i -> (one.get(i).seconds < other.get(i).seconds ? one : other).get(i))
                    .toList();
        }

        @Override
        public String toString() {
            return Bench.time(seconds / SPRITES) + " a sprite in " + draws + (draws == 1 ? " draw" : " draws");
        }
    }

    @Override
    public String name() {
        return "sprites";
    }

    @Override
    public void run(Bench bench) throws IOException, InterruptedException {
        Path pack = bake(bench.scratch());
        ProcessBuilder gdx = Bench.onDisplay(bench.gdx("Sprites", SPRITES, TEXTURES));
        Map<String, ProcessBuilder> sides = new LinkedHashMap<>(Map.of(PEER, gdx));
        List<String> backends =
                List.of(bench.option("backends").orElse("gl43,gl33").split(","));
        backends.forEach(backend -> sides.put(backend, bench.java(Sprites.class, pack, backend)));
        Map<String, List<Result>> best = new HashMap<>();
        for (int round = 0; round < ROUNDS; round++) {
            for (Map.Entry<String, ProcessBuilder> side : sides.entrySet()) {
                best.merge(side.getKey(), Result.of(bench, side.getValue()), Result::faster);
            }
        }
        List<Result> peer = Objects.requireNonNull(best.get(PEER));
        for (String backend : backends) {
            List<Result> own = Objects.requireNonNull(best.get(backend));
            report(bench, backend + ", one texture", own.get(0), peer.get(0), 2);
            report(bench, backend + ", eight textures, its worst case", own.get(1), peer.get(1), 30);
            report(bench, backend + ", a transform each", own.get(2), peer.get(2), 1);
            report(bench, backend + ", a layer each", own.get(3), peer.get(3), 1);
            double plain = own.get(0).seconds();
            bench.atMost(
                    backend + ", a transform each: time over a plain sprite's",
                    own.get(2).seconds() / plain,
                    2,
                    "");
            bench.atMost(
                    backend + ", a layer each: time over a plain sprite's",
                    own.get(3).seconds() / plain,
                    2,
                    "");
            int allocating = own.stream().mapToInt(Result::allocating).max().orElseThrow();
            bench.atMost(backend + ": frames of 1,001 that allocate", allocating, JIT_FRAMES, "the JIT's allowance");
        }
    }

    private static void report(Bench bench, String what, Result own, Result peer, double target) {
        bench.atLeast(what + ": times faster than libGDX", peer.seconds() / own.seconds(), target, own + "; " + peer);
    }

    private static Path bake(Path folder) throws IOException {
        writeSources(folder);
        return Pipeline.bake(new BakeRequest(folder).set(PIVOT).noCache())
                .packs()
                .get(0);
    }

    /** Writes the pictures into a project, and gives their folder. */
    public static Path writeSources(Path folder) throws IOException {
        Path sources = Files.createDirectory(folder.resolve("assets-src"));
        for (int i = 0; i < TEXTURES; i++) {
            BufferedImage image = new BufferedImage(32, 32, BufferedImage.TYPE_INT_RGB);
            image.setRGB(i, i, -1);
            ImageIO.write(image, "png", sources.resolve(i + ".png").toFile());
        }
        return sources;
    }
}
