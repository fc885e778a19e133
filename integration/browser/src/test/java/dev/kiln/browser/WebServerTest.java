package dev.kiln.browser;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kiln.core.testing.Samples;
import dev.kiln.pipeline.Watch;
import dev.kiln.pipeline.diagnostic.Progress;
import dev.kiln.ship.ShipException;
import dev.kiln.ship.web.WebServer;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;

/** The development server, with the real watch behind it. */
class WebServerTest extends ProbeFixture {
    @Test
    void aSavedPictureShowsInTheRunningGameAndAfterAReload() throws Exception {
        Path tile = probe.bakery().source("tile.png");
        byte[] original = Files.readAllBytes(tile);
        Watch watch = new Watch(probe.bakery().request(), Progress.NONE);
        CountDownLatch baked = new CountDownLatch(1);
        FutureTask<Void> watching = new FutureTask<>(() -> {
            try {
                watch.run((result, millis) -> baked.countDown());
                return null;
            } finally {
                baked.countDown();
            }
        });
        new Thread(watching).start();
        try (WebServer live =
                WebServer.start(probe.site(), probe.bakery().result().packs(), 0)) {
            baked.await();
            browser.play(live.uri());
            PageTest.assertDrawn(1);
            browser.run("window.untouched = true");
            for (int color : new int[] {0x123456, 0x654321}) {
                Files.write(tile, Samples.png(4, 4, (x, y) -> color << 8 | 0xFF));
                browser.await("the edit shows", () -> browser.pixel(10, 10).equals("%06x".formatted(color)));
            }
            assertThat(browser.is("window.untouched")).isTrue();
            browser.play(live.uri());
            browser.await("the edit shows again", () -> browser.pixel(10, 10).equals("654321"));
            Files.write(tile, original);
            browser.await("the edit is undone", () -> browser.pixel(10, 10).equals("ff8000"));
        } finally {
            watch.stop();
            watching.get();
        }
    }

    @Test
    void itServesOnlyTheGameAndOnlyUnderThisMachinesNames() throws Exception {
        try (WebServer live =
                WebServer.start(probe.site(), List.of(probe.bakery().packFile()), 0)) {
            assertThat(live.uri().getHost()).isEqualTo("127.0.0.1");
            assertThat(status(live, "GET /", "localhost")).contains("200");
            assertThat(status(live, "GET /live/game.kpak", "127.0.0.1")).contains("200");
            assertThat(status(live, "GET /", "game.invalid")).contains("403");
            assertThat(status(live, "POST /", "localhost")).contains("405");
            for (String outside :
                    List.of("/../kiln.toml", "/%2e%2e/kiln.toml", "/live/../kiln.toml", "/live/later.kpak")) {
                assertThat(status(live, "GET " + outside, "localhost"))
                        .as(outside)
                        .contains("404");
            }
            assertThatThrownBy(() ->
                            WebServer.start(probe.site(), List.of(), live.uri().getPort()))
                    .isInstanceOf(ShipException.class)
                    .hasMessageContainingAll("port " + live.uri().getPort(), "-Dkiln.port");
        }
    }

    private static String status(WebServer live, String request, String host) throws IOException {
        try (Socket socket = new Socket(live.uri().getHost(), live.uri().getPort())) {
            socket.getOutputStream().write((request + " HTTP/1.0\r\nHost: " + host + "\r\n\r\n").getBytes(US_ASCII));
            return new BufferedReader(new InputStreamReader(socket.getInputStream(), US_ASCII)).readLine();
        }
    }
}
