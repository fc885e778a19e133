package dev.kiln.benchmarks.atlas;

import static dev.kiln.benchmarks.Bench.median;

import dev.kiln.benchmarks.Bench;
import dev.kiln.benchmarks.Comparison;
import dev.kiln.pack.Pack;
import dev.kiln.pack.texture.Atlas;
import dev.kiln.pipeline.BakeRequest;
import dev.kiln.pipeline.BakeResult;
import dev.kiln.pipeline.Pipeline;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** An atlas's bake, area and loading beside libGDX's, and how its bake grows with the number of sprites. */
public final class AtlasComparison implements Comparison {
    static final String ATLAS = "all";

    private static final int SPRITES = 2000;
    private static final int LONGEST_SIDE = 150;
    private static final int ROUNDS = 5;
    private static final int BAKE_ROUNDS = 3;

    @Override
    public String name() {
        return "atlas";
    }

    @Override
    public void run(Bench bench) throws Exception {
        Optional<Path> given =
                bench.option("sprites").map(folder -> Path.of(folder).toAbsolutePath());
        Path sprites = given.isPresent()
                ? given.get()
                : SpriteSet.write(bench.scratch().resolve("sprites"), SPRITES, LONGEST_SIDE);
        Path pack = bench.scratch().resolve("atlas.kpak");
        Path compact = bench.scratch().resolve("compact.kpak");
        Path peer = bench.scratch().resolve("gdx");
        compareBakes(bench, sprites, pack, compact, peer);
        compareLoading(bench, pack, compact, peer);
        measureScaling(bench);
    }

    private static void compareBakes(Bench bench, Path sprites, Path pack, Path compact, Path peer) throws Exception {
        ProcessBuilder packer = bench.gdx("PackAtlas", sprites, peer);
        double[] peerArea = new double[1];
        double[] plain = new double[BAKE_ROUNDS];
        double[] deflated = new double[BAKE_ROUNDS];
        double[] theirs = new double[BAKE_ROUNDS];
        for (int round = 0; round < BAKE_ROUNDS; round++) {
            plain[round] = timeBake(bench, sprites, pack, "none", 3);
            deflated[round] = timeBake(bench, sprites, compact, "compact", 1);
            theirs[round] = bench.seconds(
                    1, () -> peerArea[0] = Double.parseDouble(bench.run(packer).strip()));
        }
        double gdx = median(theirs);
        long peerSize = Bench.size(peer, "");
        bench.atLeast(
                "clean bake of raw texels, speed over TexturePacker's",
                gdx / median(plain),
                6,
                Bench.loads(median(plain), Files.size(pack), gdx, peerSize));
        bench.note(
                "clean bake, deflated as for shipping",
                gdx / median(deflated),
                Bench.loads(median(deflated), Files.size(compact), gdx, peerSize));
        try (Pack baked = Pack.open(pack)) {
            long area = baked.get(Atlas.KIND.key(ATLAS)).pages().stream()
                    .map(baked::get)
                    .mapToLong(page -> (long) page.width() * page.height())
                    .sum();
            bench.atMost(
                    "page area over TexturePacker's",
                    area / peerArea[0],
                    1,
                    area + " against " + (long) peerArea[0] + " px");
        }
    }

    /** Of the whole process. */
    private static double timeBake(Bench bench, Path sprites, Path pack, String compression, int runs)
            throws Exception {
        List<String> settings = List.of("--set", "atlas.name=" + ATLAS, "--set", "pack.compression=" + compression);
        ProcessBuilder bake = bench.kiln("bake", sprites, "-o", pack, "--no-cache", settings);
        return bench.seconds(runs, () -> {
            Files.deleteIfExists(pack);
            return bench.run(bake);
        });
    }

    private static void compareLoading(Bench bench, Path pack, Path compact, Path peer) throws Exception {
        String[] printed =
                bench.run(bench.java(LoadAtlas.class, pack, compact)).strip().split(" ", -1);
        double kiln = Double.parseDouble(printed[0]);
        double bare = Double.parseDouble(printed[1]);
        double deflated = Double.parseDouble(printed[2]);
        double gdx = Double.parseDouble(bench.run(bench.gdx("LoadAtlas", peer)).strip());
        long size = Files.size(pack);
        long peerSize = Bench.size(peer, "");
        bench.atLeast(
                "loading raw texels, warm, speed over libGDX's",
                gdx / kiln,
                15,
                Bench.loads(kiln, size, gdx, peerSize));
        bench.atMost(
                "loading raw texels, time over a bare map and copy's",
                kiln / bare,
                1.3,
                Bench.loads(kiln, size, bare, size));
        bench.note(
                "loading it deflated, warm, speed over libGDX's",
                gdx / deflated,
                Bench.loads(deflated, Files.size(compact), gdx, peerSize));
    }

    /** In turns and in a warm JVM, whose start would otherwise hide the growth. */
    private static void measureScaling(Bench bench) throws Exception {
        BakeRequest few = request(bench, SpriteSet.write(bench.scratch().resolve("few"), SPRITES, 40));
        BakeRequest many = request(bench, SpriteSet.write(bench.scratch().resolve("many"), 10 * SPRITES, 40));
        double[] small = new double[ROUNDS];
        double[] large = new double[ROUNDS];
        for (int round = -ROUNDS; round < ROUNDS; round++) {
            small[Math.max(round, 0)] = bench.seconds(1, () -> bake(few));
            large[Math.max(round, 0)] = bench.seconds(1, () -> bake(many));
        }
        bench.atMost(
                "20,000 sprites, time over that of 2,000",
                median(large) / median(small),
                13,
                times(median(large), median(small)));
    }

    private static BakeRequest request(Bench bench, Path sprites) {
        return new BakeRequest(bench.scratch())
                .source(sprites)
                .set("atlas.name=" + ATLAS)
                .noCache();
    }

    private static BakeResult bake(BakeRequest request) throws IOException {
        BakeResult result = Pipeline.bake(request);
        if (!result.succeeded()) {
            throw new IOException("the bake failed: " + result.diagnostics());
        }
        return result;
    }

    private static String times(double kiln, double peer) {
        return Bench.time(kiln) + " against " + Bench.time(peer);
    }
}
