package dev.kiln.desktop;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.sdl.SDLVideo.*;

import dev.kiln.core.game.Insets;
import dev.kiln.core.gpu.DeviceOptions;
import dev.kiln.pack.Target;
import dev.kiln.testing.Command;
import dev.kiln.testing.Needs;
import dev.kiln.testing.VirtualScreen;
import java.awt.image.BufferedImage;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** An unchanged game in a process of its own: in a real window, and with none. */
class WindowTest {
    @TempDir
    Path folder;

    private VirtualScreen screen;

    @ParameterizedTest
    @ValueSource(strings = {"vulkan", "gl33", "gles20"})
    void aRealWindowIsResizedAndTakesKeysThePointerAndAGamepad(String backend) throws Exception {
        Needs.program("xdotool");
        try (VirtualScreen opened = new VirtualScreen(400, 300, folder)) {
            screen = opened;
            Process game = screen.start(Command.java(
                            "-Dkiln.backend=" + backend,
                            "-Dkiln.screenshot=" + folder.resolve("last.png"),
                            EchoGame.class.getName())
                    .env("SDL_VIDEO_DRIVER", "x11")
                    .env("KILN_GPU_DEBUG", "true")
                    .env("XDG_DATA_HOME", folder));
            CompletableFuture.delayedExecutor(90, TimeUnit.SECONDS).execute(game::destroyForcibly);
            play(game.inputReader(), backend);
            assertThat(game.waitFor()).isZero();
            expectPicture(folder.resolve("last.png"), 300, 200);
        }
    }

    private void play(BufferedReader output, String backend) throws IOException {
        assertThat(output.readLine()).isEqualTo("set up on 160.0x120.0");
        await(output, backend + " size 160x120");
        String window = xdotool("search", "--onlyvisible", "--class", ".").strip();
        xdotool("windowmove", window, "0", "0", "windowsize", window, "300", "200");
        await(output, "size 300x200");
        xdotool("windowfocus", "--sync", window, "mousemove", "--window", window, "30", "40");
        await(output, "mouse 30,40");
        xdotool("key", "shift+w");
        await(output, "pressed W");
        await(output, "typed W");
        xdotool("key", "Control_R");
        await(output, "pressed RIGHT_CONTROL");
        xdotool("key", "F1");
        await(output, "stick 1.0", "pressed START");
        xdotool("key", "F2");
        await(output, "relative, with " + Insets.NONE);
        xdotool("mousemove_relative", "7", "0");
        await(output, "moved 7.0");
        xdotool("key", "Escape");
        await(output, "saving in " + folder.resolve(EchoGame.TITLE));
    }

    @Test
    void aRealWindowTakesItsOptionsAndANewTitle() throws IOException {
        try (VirtualScreen opened = new VirtualScreen(400, 300, folder)) {
            Command command = Command.java(Options.class.getName()).env("SDL_VIDEO_DRIVER", "x11");
            assertThat(opened.on(command).run().ok().out().lines())
                    .containsExactly(
                            "Größe: resizable true, full screen false", "Größe: resizable false, full screen true");
        }
    }

    /**
     * Opens a window with the defaults and one with their opposites, and prints what SDL says of each before it is
     * shown. After that, full screen needs a window manager.
     */
    static final class Options {
        public static void main(String[] arguments) {
            DeviceOptions gl = DeviceOptions.defaults().backend(Target.GL33);
            report(Desktop.window("First", 16, 16).device(gl));
            report(Desktop.window("Second", 16, 16).device(gl).resizable(false).fullScreen(true));
        }

        private static void report(Desktop desktop) {
            desktop.run(game -> {
                long window = SDL_GL_GetCurrentWindow();
                game.window().title("Größe");
                new PrintStream(System.out, true, UTF_8)
                        .printf(
                                "%s: resizable %b, full screen %b%n",
                                SDL_GetWindowTitle(window),
                                (SDL_GetWindowFlags(window) & SDL_WINDOW_RESIZABLE) != 0,
                                game.window().isFullScreen());
                return frame -> game.quit();
            });
        }
    }

    @Test
    void variablesRunAnyGameHeadlessForSomeFrames() throws IOException {
        Command.Result result = Command.java(EchoGame.class.getName())
                .env("KILN_HEADLESS", 1)
                .env("KILN_FRAMES", 7)
                .env("KILN_SCREENSHOT", folder.resolve("new/shot.png"))
                .run()
                .ok();
        assertThat(result.out()).contains("closed after 7 updates");
        assertThat(result.err()).isEmpty();
        expectPicture(folder.resolve("new/shot.png"), 160, 120);
    }

    @Test
    void withNoDisplayTheErrorNamesHeadlessMode() {
        Needs.file("/proc/self");
        Command command = Command.java(EchoGame.class.getName());
        command.builder().environment().keySet().removeAll(List.of("DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR"));
        assertThat(command.run().err()).contains("there is no display", "KILN_HEADLESS=1");
    }

    private static void expectPicture(Path file, int width, int height) throws IOException {
        BufferedImage picture = ImageIO.read(file.toFile());
        assertThat(List.of(picture.getWidth(), picture.getHeight())).containsExactly(width, height);
        assertThat(picture.getRGB(width - 20, 19)).isEqualTo(0xFFFF0000);
        assertThat(picture.getRGB(width - 21, 19)).isEqualTo(0xFF0000FF);
        assertThat(picture.getRGB(width - 1, 20)).isEqualTo(0xFF0000FF);
    }

    private String xdotool(String... words) {
        return screen.on(Command.of("xdotool", List.of(words))).run().ok().out();
    }

    /** Reads until all of these have been printed, in any order. */
    private static void await(BufferedReader output, String... wanted) throws IOException {
        List<String> missing = new ArrayList<>(List.of(wanted));
        List<String> seen = new ArrayList<>();
        while (!missing.isEmpty()) {
            String line = output.readLine();
            assertThat(line).as("waiting for %s after %s", missing, seen).isNotNull();
            seen.add(line);
            missing.removeIf(line::contains);
        }
    }
}
