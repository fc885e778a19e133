package dev.kiln.integration;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.integration.Outside.Running;
import dev.kiln.pack.Pack;
import dev.kiln.pack.Raw;
import dev.kiln.testing.Command;
import dev.kiln.testing.Slow;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The tool from its archive, and a game beside it, on a Windows JDK under Wine. */
@Slow
class WindowsIT {
    private static final String SHADER = """
            #version 450
            layout(location = 0) out vec4 color;
            void main() {
                color = vec4(1, 0, 0, 1);
            }
            """;

    private static Path tool;
    private static Wine wine;

    @TempDir
    Path project;

    @BeforeAll
    static void startWindows(@TempDir Path folder) throws IOException {
        tool = Outside.unpackTool(folder.resolve("my tools"));
        wine = new Wine(folder);
    }

    @AfterAll
    static void stopWindows() {
        if (wine != null) {
            wine.close();
        }
    }

    @Test
    void aBakeHasLinuxsBytes() throws IOException {
        Outside.copy(Path.of("../examples/basics"), project.resolve("basics"));
        Path basics = project.resolve("basics");
        Command.of(tool.resolve("bin/kiln"), "bake", "--no-cache", "-o", "linux.kpak")
                .env("JAVA_HOME", System.getProperty("java.home"))
                .in(basics)
                .run()
                .ok();
        kiln("bake", "--no-cache", "-o", "windows.kpak").in(basics).run().ok();
        assertThat(basics.resolve("windows.kpak")).hasSameBinaryContentAs(basics.resolve("linux.kpak"));
    }

    @Test
    void anEditThatKeepsSizeAndTimeIsBakedAndAClosedPackCanBeDeleted() throws IOException {
        Path notes = project.resolve("assets-src/notes.txt");
        for (String text : List.of("old", "new")) {
            Outside.write(notes, text);
            Files.setLastModifiedTime(notes, FileTime.fromMillis(1_000_000_000_000L));
            kiln("bake").run().ok();
            try (Pack pack = Pack.open(project.resolve("build-output/game.kpak"))) {
                ByteBuffer baked = pack.get(Raw.KIND.key("notes.txt")).bytes();
                assertThat(UTF_8.decode(baked).toString()).isEqualTo(text);
            }
        }
        assertThat(program("close", "build-output/game.kpak").run().ok().out())
                .as("what a view that outlives its pack reads")
                .isEqualTo("n");
    }

    @Test
    void aRunningGameFollowsAWatchPastAScannerAndARenamedFolderAndABakeSaysWhyItCannot() throws Exception {
        Path shader = project.resolve("shaders-src/deep/er/flat.frag");
        Outside.write(shader, SHADER);
        Outside.write(project.resolve("shaders-src/old/inner/notes.txt"), "notes");
        // Not through kiln.cmd, whose child would outlive it.
        try (Running watch = new Running(java("dev.kiln.cli.Main", "watch"), project.resolve("watch.log"))) {
            watch.await("the first bake", () -> Files.exists(project.resolve("build-output/game.kpak")));
            Command play = program("game", "build-output/game.kpak")
                    .env("KILN_HEADLESS", true)
                    .env("KILN_FRAMES", 0)
                    .env("KILN_SCREENSHOT", "live.png");
            try (Running game = new Running(play, project.resolve("game.log"))) {
                game.await("red", () -> shown() == 0xFF0000);

                Outside.replace(shader, "1, 0, 0", "0, 1, 0");
                game.await("green", () -> shown() == 0x00FF00);

                program("scan", "build-output/game.kpak.live", "shaders-src/deep/er/flat.frag", "vec4(0,0,1,1)")
                        .run()
                        .ok();
                game.await("blue, saved while the side pack was held", () -> shown() == 0x0000FF);

                program("rename", "shaders-src/old", "shaders-src/new").run().ok();

                Command.Result refused = kiln("bake").run();
                assertThat(refused.status()).isEqualTo(1);
                assertThat(refused.err()).contains("such as the running game");

                Outside.replace(shader, "0,0,1", "0,1,1");
                game.await("cyan, saved after the refused bake", () -> shown() == 0x00FFFF);
            }
            kiln("bake").run().ok();
            try (Pack baked = Pack.open(project.resolve("build-output/game.kpak"))) {
                assertThat(baked.contains("new/inner/notes.txt")).isTrue();
            }
        }
    }

    private int shown() throws IOException {
        Path picture = project.resolve("live.png");
        return Files.exists(picture) ? ImageIO.read(picture.toFile()).getRGB(8, 8) & 0xFFFFFF : -1;
    }

    private Command kiln(String... words) {
        return wine.command("cmd", "/c", Wine.path(tool.resolve("bin/kiln.cmd")), List.of(words))
                .in(project);
    }

    private Command program(String... words) {
        return java(OnWindows.class.getName(), words);
    }

    private Command java(String mainClass, String... words) {
        String lib = Wine.path(tool.resolve("lib"));
        String classpath =
                Wine.path(Path.of("target/test-classes")) + ";" + lib + "\\*;" + lib + "\\natives-windows\\*";
        return wine.java("-cp", classpath, mainClass, List.of(words)).in(project);
    }
}
