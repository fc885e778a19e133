package dev.kiln.browser;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.examples.arena.Arena;
import dev.kiln.examples.arena.WatchedArena;
import dev.kiln.net.Invite;
import dev.kiln.net.Match;
import dev.kiln.net.Rules;
import dev.kiln.net.Server;
import dev.kiln.net.ServerOptions;
import dev.kiln.net.Session;
import dev.kiln.net.event.Desync;
import dev.kiln.testing.Command;
import dev.kiln.testing.Needs;
import dev.kiln.testing.Slow;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

/** Chromium plays the multiplayer sample against a JVM, behind nginx as the manual sets it up. */
@Slow
class ArenaTest {
    /** On loopback too, but not the address that a browser reaches without TLS, nor the one that the server holds. */
    private static final String PROXY = "127.0.0.2";

    private final Rules rules = WatchedArena.rules();
    private final List<Desync> desyncs = new CopyOnWriteArrayList<>();

    @Test
    void chromiumPlaysAgainstAJvmWithEqualHashes() throws Exception {
        List.of("chromedriver", "nginx", "openssl").forEach(Needs::program);
        Path folder = Sites.folder("arena");
        Path site = ship(folder);
        ScheduledExecutorService frames = Executors.newSingleThreadScheduledExecutor();
        Process nginx = null;
        try (Server server = Server.start(ServerOptions.defaults().port(0));
                FileServer files = new FileServer(site);
                Browser browser = new Browser("--ignore-certificate-errors")) {
            nginx = nginx(folder, server.port());
            Match match = server.open(rules);
            match.onDesync(desyncs::add);
            Session rival = Session.join(rules, match.reserve(0));
            var random = new Random(1);
            frames.scheduleAtFixedRate(
                    () -> {
                        WatchedArena.mash(rival.input(), random);
                        rival.update(0.016);
                    },
                    0,
                    16,
                    TimeUnit.MILLISECONDS);

            Invite seat = match.reserve(1);
            browser.play(files.address() + "#" + seat.toString().replace("127.0.0.1", PROXY));
            runLeft(browser, match);
            ImageIO.write(
                    browser.screenshot(), "png", folder.resolve("arena.png").toFile());
            assertThat(Integer.parseInt(browser.ask("rollbacks"))).isPositive();
            assertThat(stepsWithTheJvmsHashes(browser)).isGreaterThan(300);

            // A new page comes back to the seat, this time straight to the server.
            browser.play(files.address() + "#" + seat);
            awaitPlay(browser);
            match.close();
            browser.await("it is told", () -> browser.ask("state").equals("the match has ended"));
            assertThat(desyncs).isEmpty();
            assertThat(browser.console()).isEmpty();
        } finally {
            frames.shutdownNow();
            if (nginx != null) {
                nginx.destroy();
            }
        }
    }

    private static Path ship(Path folder) throws Exception {
        Path pack = folder.resolve("arena.kpak");
        try (InputStream bytes = Arena.class.getResourceAsStream("/arena.kpak")) {
            Files.copy(bytes, pack);
        }
        Path classes = Sites.entries(".*examples/arena/target/.*").get(0);
        Path site = Sites.ship(folder, classes, WatchedArena.class.getName(), List.of(pack), Map.of("debug", "true"));
        assertThat(new String(Files.readAllBytes(folder.resolve("work/game.wasm")), ISO_8859_1))
                .contains("dev.kiln.net.Client")
                .doesNotContain("bouncycastle", "java_websocket", "internal.sockets");
        return site;
    }

    private static void awaitPlay(Browser browser) {
        browser.await("it is let in", () -> !browser.ask("state").equals("JOINING"));
        assertThat(browser.ask("state")).isEqualTo("PLAYING");
    }

    private static void runLeft(Browser browser, Match match) {
        awaitPlay(browser);
        int start = Integer.parseInt(browser.ask("confirmed"));
        browser.key("ArrowLeft", true);
        browser.await("the server sees it run", () -> match.read(world -> WatchedArena.placeOf(world, 1)) < 18);
        browser.await("it has played on", () -> Integer.parseInt(browser.ask("confirmed")) > start + 360);
    }

    /** A recording holds the hash that the browser got for each step, and a replay compares its own with those. */
    private int stepsWithTheJvmsHashes(Browser browser) {
        Session replay = Session.replay(rules, Base64.getDecoder().decode(browser.ask("recording")));
        replay.onDesync(desyncs::add);
        int steps = 0;
        for (; replay.state() != Session.State.ENDED; steps++) {
            replay.update(1 / 60.0);
        }
        assertThat(desyncs).isEmpty();
        return steps;
    }

    private static Process nginx(Path folder, int port) throws IOException {
        String manual = Files.readString(Path.of("../../docs/game/hosting.md"));
        String setUp = manual.split("```nginx\n")[1].split("```")[0];
        assertThat(setUp).contains("listen 203.0.113.10:7777 ssl;");
        Command.of(
                        "openssl",
                        "req",
                        "-x509",
                        "-newkey",
                        "rsa:2048",
                        "-nodes",
                        "-subj",
                        "/CN=test",
                        "-keyout",
                        "privkey.pem",
                        "-out",
                        "fullchain.pem")
                .in(folder)
                .run()
                .ok();
        Path configuration = Files.writeString(
                folder.resolve("nginx.conf"), """
                daemon off; master_process off; pid nginx.pid; error_log error.log;
                events {}
                http {
                    access_log off;
                    proxy_temp_path temp; fastcgi_temp_path temp; uwsgi_temp_path temp; scgi_temp_path temp;
                    client_body_temp_path temp;
                    %s
                }
                """.formatted(setUp.replace("203.0.113.10:7777", PROXY + ":" + port)
                        .replace("/etc/letsencrypt/live/play.example.com", folder.toString())));
        Process nginx = Command.of(Needs.program("nginx"), "-p", folder, "-c", configuration, "-e", "stderr")
                .builder()
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve("nginx.log").toFile())
                .start();
        // It writes this once it listens.
        while (nginx.isAlive() && !Files.exists(folder.resolve("nginx.pid"))) {
            LockSupport.parkNanos(20_000_000);
        }
        assertThat(nginx.isAlive())
                .as(Files.readString(folder.resolve("nginx.log")))
                .isTrue();
        return nginx;
    }
}
