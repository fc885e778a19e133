package dev.kiln.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.core.testing.HandPack;
import dev.kiln.core.testing.Samples;
import dev.kiln.pack.Pack;
import dev.kiln.testing.Bakery;
import dev.kiln.testing.Command;
import dev.kiln.testing.Needs;
import dev.kiln.testing.Soak;
import dev.kiln.testing.VirtualScreen;
import dev.kiln.testing.Waves;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Reloads and frames leave nothing behind. The game has a JVM of its own, so that all that is counted is the game's. */
class LeakTest {
    private static final int RELOADS = Soak.rounds(4 * LongGame.CYCLE, 10_000);
    private static final int FRAMES = Soak.rounds(1000, 100_000);

    // What the JIT, the driver's compiler and their caches may still add. The short form reloads 20 MiB of texels.
    private static final long HEAP_SLACK = 128 << 10;
    private static final long NATIVE_SLACK = 8 << 20;

    private static final String SHADER = """
            #version 450
            layout(set = 1, binding = 0) uniform Look { float level; } look;
            layout(location = 0) out vec4 color;
            void main() { color = vec4(look.level, %d, 0, 1); }
            """;

    @TempDir
    static Path folder;

    @BeforeAll
    static void bake(@TempDir Path sources) throws IOException {
        Bakery bakery = new Bakery(sources).toml("""
                builtin = ["sans.ttf"]
                shader.targets = ["vulkan", "gl33"]
                font.ranges = []
                tilemap.tileset = "wall.png"
                tilemap.legend = { "#" = 1 }
                [[rule]]
                match = "hero.png"
                atlas.name = "all"
                """);
        Pack base = edit(bakery, 2, 2);
        Files.copy(bakery.packFile(), folder.resolve("game.kpak"));
        for (int i = 0; i < 4; i++) {
            Files.write(
                    folder.resolve("edits" + i),
                    HandPack.patch(base, edit(bakery, i % 2, i / 2)).bytes());
        }
        HandPack mod = new HandPack().put("extra.png", base.entry("wall.png")).put("later.png", base.entry("wall.png"));
        Files.write(folder.resolve("mod.kpak"), mod.bytes());
    }

    private static Pack edit(Bakery bakery, int version, int shaderVersion) {
        return bakery.put("wall.png", Samples.png(256, 256, (x, y) -> Samples.solid(version)))
                .put("hero.png", Samples.png(4 + version, 4, (x, y) -> -1))
                .put("map.tilemap", "4 1 8\n" + "#..###".substring(version, version + 4))
                .put("beep.wav", Waves.wave(48_000, new float[100 + version]))
                .put("look.frag", SHADER.formatted(shaderVersion))
                .set("font.characters=\"I" + "LTE".charAt(version) + "\"")
                .pack();
    }

    @ParameterizedTest(name = "{0}, headless: {1}")
    @CsvSource({"vulkan, true", "gl33, false"})
    void reloadsAndFramesLeaveNothingBehind(String backend, boolean headless) throws IOException {
        Needs.file("/proc/self");
        Files.deleteIfExists(folder.resolve("game.kpak.live"));
        Command game = Command.java(
                        List.of("-Xms48m", "-Xmx48m", "-XX:+AlwaysPreTouch", "-XX:MarkSweepAlwaysCompactCount=1"),
                        List.of("-Dkiln.backend=" + backend, "-Dkiln.headless=" + headless),
                        List.of("-Dreloads=" + RELOADS, "-Dframes=" + FRAMES, "-Dkiln.frames=" + Integer.MAX_VALUE),
                        LongGame.class.getName())
                .in(folder)
                .env("SDL_AUDIO_DRIVER", "dummy");
        Command.Result result;
        try (VirtualScreen screen = new VirtualScreen(64, 64, folder)) {
            result = screen.on(game).run();
        }
        Needs.that(result.status() == 0 || !result.err().contains("Backends.open"), "a driver for " + backend);

        List<Map<String, Long>> rounds = result.ok()
                .out()
                .lines()
                .filter(line -> line.startsWith(Census.PREFIX))
                .map(Census::parse)
                .toList();
        Map<String, Long> before = rounds.get(0);
        Map<String, Long> after = rounds.get(1);
        System.out.println(backend + " after " + RELOADS + " reloads and " + FRAMES + " frames: " + rounds);
        assertThat(result.err()).doesNotContain("last good");
        for (String count : List.of("direct", "mapped", "files", "threads", "handles", "driver objects")) {
            assertThat(after.get(count)).as(count).isLessThanOrEqualTo(before.get(count));
        }
        assertThat(after.get("heap")).as("heap").isLessThan(before.get("heap") + HEAP_SLACK);
        assertThat(after.get("native")).as("native memory").isLessThan(before.get("native") + NATIVE_SLACK);
        // This JVM has no escape analysis to hide anything. From JDK 25 on, LWJGL's calls need that to allocate
        // nothing.
        if (Runtime.version().feature() < 25) {
            assertThat(after.get("allocated"))
                    .as("bytes allocated in all steady frames")
                    .isZero();
        }
    }
}
