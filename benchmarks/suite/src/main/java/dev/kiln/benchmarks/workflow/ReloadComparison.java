package dev.kiln.benchmarks.workflow;

import dev.kiln.benchmarks.Bench;
import dev.kiln.benchmarks.Comparison;
import dev.kiln.benchmarks.atlas.SpriteSet;
import dev.kiln.core.canvas.Effect;
import dev.kiln.core.game.Game;
import dev.kiln.core.game.Scene;
import dev.kiln.desktop.Desktop;
import dev.kiln.desktop.Headless;
import dev.kiln.pack.Pack;
import dev.kiln.pack.shader.Shader;
import dev.kiln.pack.texture.Sprite;
import dev.kiln.pack.texture.Texture;
import dev.kiln.pipeline.kinds.image.RgbaImage;
import dev.kiln.pipeline.kinds.image.png.Png;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/**
 * From saving a file to its pixels in a running game, with {@code kiln watch} in a process of its own. The game draws
 * at 60 frames a second, and its pack holds a 2,000-sprite atlas and a gigabyte besides; then 100,000 small assets are
 * added, or as many as {@code --assets=N} says.
 */
public final class ReloadComparison implements Comparison {
    private static final int EDITS = 11;
    private static final int CELL = 16;
    private static final long FRAME_MILLIS = 16;
    private static final long REST_MILLIS = 300;

    /** The things that are edited, from left to right on the screen. Each is one shade of red. */
    private enum Subject {
        SHADER("flat.frag", "a shader", 150),
        TEXTURE("wall.png", "a 512 x 512 texture", 150),
        SPRITE("sprites/hero.png", "one sprite of 2,000", 500),
        /** This one moves its neighbours too. */
        GROWING_SPRITE("sprites/boss.png", "one that changes size", 500);

        final String name;
        final String words;
        final int targetMillis;

        Subject(String name, String words, int targetMillis) {
            this.name = name;
            this.words = words;
            this.targetMillis = targetMillis;
        }

        byte[] inRed(int red) throws IOException {
            if (this == SHADER) {
                return ("#version 450\nlayout(location = 0) out vec4 color;\nvoid main() { color = vec4(" + red
                                + ".0 / 255.0, 0, 0, 1); }")
                        .getBytes(StandardCharsets.UTF_8);
            }
            int side = this == TEXTURE ? 512 : this == SPRITE ? 64 : 32 + red / 2;
            RgbaImage image = new RgbaImage(side, side);
            Arrays.fill(image.pixels(), RgbaImage.pixel(red, 0, 0, 255));
            ByteArrayOutputStream png = new ByteArrayOutputStream();
            Png.write(image, png);
            return png.toByteArray();
        }
    }

    @Override
    public String name() {
        return "reload";
    }

    @Override
    public void run(Bench bench) throws Exception {
        Path sources = bench.scratch().resolve("assets-src");
        SpriteSet.write(sources.resolve("sprites"), 1998, 150);
        for (Subject subject : Subject.values()) {
            Files.write(sources.resolve(subject.name), subject.inRed(0));
        }
        try (RandomAccessFile filler =
                new RandomAccessFile(sources.resolve("video.bin").toFile(), "rw")) {
            filler.setLength(1L << 30);
        }
        Files.writeString(bench.scratch().resolve("kiln.toml"), "[[rule]]\nmatch = 'sprites/**'\natlas.name = 'all'\n");
        measure(bench, sources, List.of(Subject.values()), "");

        int count = Integer.parseInt(bench.option("assets").orElse("100000"));
        SmallAssets.write(sources.resolve("many"), count);
        measure(bench, sources, List.of(Subject.SHADER, Subject.TEXTURE), " among " + count);
    }

    private static void measure(Bench bench, Path sources, List<Subject> subjects, String among) throws Exception {
        bench.run(bench.kiln("bake"));

        Process watch = bench.kiln("watch")
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        Pack pack = Pack.open(bench.scratch().resolve("build-output/game.kpak"));
        try (Headless game = Desktop.headless(Subject.values().length * CELL, CELL, pack, ReloadComparison::scene)) {
            watch.inputReader().readLine();
            for (Subject subject : subjects) {
                double[] millis = new double[EDITS];
                for (int i = 0; i < EDITS; i++) {
                    millis[i] = edit(game, subject, sources, 20 * (i + 1));
                }
                bench.atMost(
                        "milliseconds from save to pixels, " + subject.words + among,
                        Bench.median(millis),
                        subject.targetMillis,
                        "the first edit took " + Bench.time(millis[0] / 1000));
            }
        } finally {
            watch.destroy();
            watch.waitFor();
        }
    }

    private static Scene scene(Game game) {
        Effect flat = game.canvas().createEffect(game.assets().load(Shader.KIND.key(Subject.SHADER.name)));
        var wall = game.assets().load(Texture.KIND.key(Subject.TEXTURE.name));
        var hero = game.assets().load(Sprite.KIND.key(Subject.SPRITE.name));
        var boss = game.assets().load(Sprite.KIND.key(Subject.GROWING_SPRITE.name));
        return frame -> {
            frame.canvas().effect(flat).rect(0, 0, CELL, CELL, 0xFFFFFFFF);
            frame.canvas().effect(null).draw(wall, CELL, 0, CELL, CELL);
            frame.canvas().draw(hero, 2 * CELL, 0, CELL, CELL);
            frame.canvas().draw(boss, 3 * CELL, 0, CELL, CELL);
        };
    }

    private static double edit(Headless game, Subject subject, Path sources, int red) throws Exception {
        byte[] bytes = subject.inRed(red);
        game.step();
        Thread.sleep(REST_MILLIS);
        long start = System.nanoTime();
        Files.write(sources.resolve(subject.name), bytes);
        while (game.step().screenshot().pixel(subject.ordinal() * CELL + CELL / 2, CELL / 2) >>> 24 != red) {
            if (System.nanoTime() - start > TimeUnit.SECONDS.toNanos(30)) {
                throw new TimeoutException("the edit to " + subject.name + " never showed");
            }
            Thread.sleep(FRAME_MILLIS);
        }
        return (System.nanoTime() - start) / 1e6;
    }
}
