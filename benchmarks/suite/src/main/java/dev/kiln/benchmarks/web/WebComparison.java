package dev.kiln.benchmarks.web;

import dev.kiln.benchmarks.Bench;
import dev.kiln.benchmarks.Comparison;
import dev.kiln.benchmarks.canvas.SpriteComparison;
import dev.kiln.benchmarks.canvas.Sprites;
import dev.kiln.benchmarks.world.TimedSteps;
import dev.kiln.pipeline.BakeRequest;
import dev.kiln.pipeline.Pipeline;
import dev.kiln.ship.Orientation;
import dev.kiln.ship.ShipException;
import dev.kiln.ship.Shipment;
import dev.kiln.ship.web.WebPackager;
import dev.kiln.ship.web.WebServer;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;

/** Physics and sprites in Chromium over their time on this JVM, and what a long game does to memory and to sound. */
public final class WebComparison implements Comparison {
    private static final double MOST_TIMES_THE_JVM = 2;
    private static final int LONG_GAME = 10_000;

    /** The engine's own tables come and go by about this much. A leak of 16 bytes a frame would pass it. */
    private static final double SLACK_KB = 150;

    /** The median seconds of a frame. The page's clock is coarse, so frames are timed in stretches. */
    private static final String FRAMES = """
            const times = [];
            for (let left = %d; left > 0; left -= 20) {
              const start = performance.now();
              for (let frame = 0; frame < 20; frame++) {
                kiln.game.frame(1000 / 60);
              }
              times.push((performance.now() - start) / 20000);
              // So that the GPU's process has caught up before the next stretch.
              kiln.screen.gl.getError();
              await pause(0);
            }
            return times.sort((one, other) => one - other)[times.length >> 1];
            """;

    /** How often the audio thread had no further block in ten seconds of real frames. */
    private static final String GAPS = """
            await pause(2000);
            let played = 0, gaps = 0;
            const onPlayed = kiln.speakers.onPlayed;
            kiln.speakers.onPlayed = function (port, block, waiting) {
              played++;
              gaps += waiting === 0;
              onPlayed.call(this, port, block, waiting);
            };
            await pause(10000);
            if (played === 0) {
              throw new Error("no sound was played");
            }
            return gaps;
            """;

    @Override
    public String name() {
        return "web";
    }

    @Override
    public void run(Bench bench) throws IOException, InterruptedException, ShipException {
        Path pack = bake(bench.scratch());
        List<String> scenes =
                List.of(bench.option("scenes").orElse("PYRAMID,RAIN").split(","));
        double[] steps = new double[scenes.size()];
        for (int i = 0; i < steps.length; i++) {
            steps[i] = Double.parseDouble(bench.run(bench.java(TimedSteps.class, scenes.get(i))));
        }
        ProcessBuilder sprites = bench.java(Sprites.class, pack, "gles30");
        sprites.environment().putAll(Map.of("GALLIUM_NOOP", "1", "GALLIUM_THREAD", "0"));
        double frame = Double.parseDouble(bench.run(sprites).split(" ")[0]);

        try (WebServer server = WebServer.start(ship(bench, pack), List.of(), 0);
                Chromium browser = new Chromium()) {
            browser.play(server.uri().toString());
            bench.atMost("gaps in ten seconds of sound", browser.number(GAPS), 0, "");
            for (int i = 0; i < steps.length; i++) {
                // A browser swaps in its optimised code only between calls.
                String script =
                        "stepSeconds('%1$s'); await pause(100); return stepSeconds('%1$s');".formatted(scenes.get(i));
                report(
                        bench,
                        "a step of the " + scenes.get(i).toLowerCase(Locale.ROOT),
                        browser.number(script),
                        steps[i]);
            }
            browser.number(FRAMES.formatted(LONG_GAME / 5));
            double before = browser.memory();
            double webFrame = browser.number(FRAMES.formatted(LONG_GAME));
            report(bench, "a sprite", webFrame / SpriteComparison.SPRITES, frame / SpriteComparison.SPRITES);
            bench.atMost(
                    "kB more memory after 10,000 frames",
                    (browser.memory() - before) / 1000,
                    SLACK_KB,
                    "of " + (int) (before / 1000) + " kB");
        }
    }

    private static void report(Bench bench, String what, double web, double jvm) {
        bench.atMost(
                what + ": times the JVM's", web / jvm, MOST_TIMES_THE_JVM, Bench.time(web) + "; " + Bench.time(jvm));
    }

    private static Path bake(Path folder) throws IOException {
        AudioFormat stereo = new AudioFormat(48_000, Short.SIZE, 2, true, false);
        byte[] noise = new byte[2 * 48_000 * stereo.getFrameSize()];
        new Random(1).nextBytes(noise);
        AudioSystem.write(
                new AudioInputStream(new ByteArrayInputStream(noise), stereo, noise.length / stereo.getFrameSize()),
                AudioFileFormat.Type.WAVE,
                SpriteComparison.writeSources(folder)
                        .resolve(MeasuredGame.MUSIC)
                        .toFile());
        return Pipeline.bake(new BakeRequest(folder)
                        .set(SpriteComparison.PIVOT)
                        .set("sound.format=opus")
                        .noCache())
                .packs()
                .get(0);
    }

    private static Path ship(Bench bench, Path pack) throws IOException, ShipException {
        Path site = Files.createDirectory(bench.scratch().resolve("site"));
        Shipment game = new Shipment(
                "measured",
                "Measured",
                "dev.kiln.measured",
                "1",
                bench.scratch().resolve("assets-src/0.png"),
                Orientation.ANY,
                Optional.of(MeasuredGame.class.getName()),
                Optional.empty(),
                onClassPath(".*(suite/target|runtime/(pack|core|world|opus|web)/|joml|concentus).*"),
                List.of(pack),
                onClassPath(".*(teavm|jzlib|joda).*"),
                Map.of(),
                bench.scratch(),
                Files.createDirectory(bench.scratch().resolve("work")),
                site);
        new WebPackager().write(game, line -> {});
        return site;
    }

    private static List<Path> onClassPath(String pattern) {
        return Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .filter(entry -> entry.matches(pattern))
                .map(Path::of)
                .toList();
    }
}
