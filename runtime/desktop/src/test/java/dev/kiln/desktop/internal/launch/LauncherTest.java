package dev.kiln.desktop.internal.launch;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.core.game.Frame;
import dev.kiln.core.game.Game;
import dev.kiln.core.game.Scene;
import dev.kiln.core.game.Setup;
import dev.kiln.testing.Bakery;
import dev.kiln.testing.Command;
import dev.kiln.testing.Needs;
import dev.kiln.testing.VirtualScreen;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lwjgl.system.libc.LibCString;

class LauncherTest {
    @TempDir
    Path folder;

    private Path logs;

    /** Fails in its first frame, and leaves a thread that would keep the JVM alive. */
    public static final class Failing implements Scene {
        public Failing(Game game) {
            Executors.newCachedThreadPool().execute(new Semaphore(0)::acquireUninterruptibly);
        }

        @Override
        public void draw(Frame frame) {
            throw new IllegalStateException("no such level");
        }

        public static void main(String[] arguments) {
            throw new IllegalStateException("no such level");
        }
    }

    /** Says where its saves go. */
    public static final class Nameless implements Setup {
        @Override
        public Scene start(Game game) {
            System.out.println(game.saveFolder().getFileName());
            return frame -> {};
        }
    }

    /** Writes to address 8 when it is given an argument. */
    public static final class Faulting {
        public static void main(String[] arguments) {
            if (arguments.length > 0) {
                LibCString.nmemset(8, 0, 1024);
            }
        }
    }

    @BeforeEach
    void onLinux() {
        Needs.linux("where a variable moves the user's folders");
        logs = folder.resolve("data/org.ball/logs");
    }

    @Test
    void aCrashEndsTheGameAndLeavesALogOfWhichTheNewestTenStay() throws IOException {
        for (int day = 10; day < 22; day++) {
            Files.createFile(Files.createDirectories(logs).resolve("crash-2001-01-" + day + ".log"));
        }
        Command.Result crash =
                launch("setup", Failing.class).env("KILN_HEADLESS", true).run();

        assertThat(crash.status()).isEqualTo(1);
        assertThat(logs()).hasSize(10).first().isEqualTo(logs.resolve("crash-2001-01-13.log"));
        assertThat(logs().get(9))
                .content()
                .contains("Ball 1.2", "IllegalStateException: no such level", "Failing.draw(");
        assertThat(crash.err()).contains("Ball has stopped", logs().get(9).toString());
    }

    @Test
    void thePlayerSeesAMessageUntilTheyCloseIt() throws Exception {
        String xdotool = Needs.program("xdotool");
        try (VirtualScreen screen = new VirtualScreen(1000, 600, folder)) {
            Command under = screen.on(Command.of(xdotool, "mousemove", 500, 220, "getmouselocation"));
            String nothing = under.run().ok().out();
            Process game = screen.start(launch("main", Failing.class));
            for (int tries = 0; tries < 300 && under.run().out().equals(nothing); tries++) {
                game.waitFor(200, TimeUnit.MILLISECONDS);
            }
            assertThat(under.run().out()).as("the window under the pointer").isNotEqualTo(nothing);
            assertThat(game.isAlive()).isTrue();
            assertThat(logs())
                    .singleElement()
                    .satisfies(log -> assertThat(log).content().contains("no such level"));

            for (int tries = 0; tries < 50 && !game.waitFor(200, TimeUnit.MILLISECONDS); tries++) {
                screen.on(Command.of(xdotool, "key", "Return")).run();
            }
            assertThat(game.exitValue()).isEqualTo(1);
        }
    }

    @Test
    void aFaultInNativeCodeIsToldAtTheNextStartAndOnce() throws IOException {
        assertThat(launch("main", Faulting.class, "now").run().status()).isNotZero();
        assertThat(launch("main", Faulting.class)
                        .env("KILN_FRAMES", 1)
                        .run()
                        .ok()
                        .err())
                .contains("stopped unexpectedly the last time", logs().get(0).toString());
        assertThat(logs())
                .singleElement()
                .satisfies(log -> assertThat(log).content().contains("SIGSEGV"));
        assertThat(launch("main", Faulting.class)
                        .env("KILN_FRAMES", 1)
                        .run()
                        .ok()
                        .err())
                .isEmpty();
    }

    @Test
    void aSetupThatDoesNotNameItselfSavesUnderTheShippedId() throws IOException {
        try (VirtualScreen screen = new VirtualScreen(1280, 720, folder)) {
            assertThat(screen.on(launch("setup", Nameless.class))
                            .env("KILN_FRAMES", 1)
                            .run()
                            .ok()
                            .out())
                    .isEqualTo("org.ball\n");
        }
    }

    private Command launch(String role, Class<?> type, String... arguments) throws IOException {
        Bakery assets = new Bakery(folder).put("notes.txt", "");
        assets.bake();
        Path packs = assets.packFile().getParent();
        Files.writeString(
                Files.createDirectories(packs.resolve("META-INF/kiln")).resolve("game.properties"),
                "title=Ball\nid=org.ball\nversion=1.2\npack=game.kpak\n" + role + "=" + type.getName());
        return Command.java(
                        List.of("-cp", packs + File.pathSeparator + System.getProperty("java.class.path")),
                        List.of(
                                "-Dkiln.faults=" + logs,
                                "-XX:ErrorFile=" + logs + "/fault-%p.log",
                                "-XX:-CreateCoredumpOnCrash"),
                        Launcher.class.getName(),
                        List.of(arguments))
                .env("XDG_DATA_HOME", folder.resolve("data"))
                .env("XDG_CACHE_HOME", folder.resolve("cache"));
    }

    private List<Path> logs() throws IOException {
        try (Stream<Path> files = Files.list(logs)) {
            return files.sorted().toList();
        }
    }
}
