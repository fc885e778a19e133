package dev.kiln.pipeline.engine.cache;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.argumentSet;

import dev.kiln.pipeline.engine.cache.ScriptedServer.Exchange;
import dev.kiln.pipeline.engine.cache.ScriptedServer.Script;
import dev.kiln.testing.Bakery;
import dev.kiln.testing.Slow;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Whatever a shared cache does, it costs one warning and a few requests, and the pack is that of a clean bake. */
@Timeout(120)
@Slow
class TroubledCacheTest {
    private static final int NOTES = 40;
    private static final String IMPATIENT = "cache.patience=0.3";
    private static final Map<String, byte[]> ENTRIES = new ConcurrentHashMap<>();

    private static Checkouts checkouts;

    @BeforeAll
    static void fillEntries(@TempDir Path folder) throws IOException {
        checkouts = new Checkouts(folder, NOTES);
        try (ScriptedServer server = new ScriptedServer(exchange -> {
            if (exchange.isPut()) {
                ENTRIES.put(exchange.path(), exchange.body());
            }
            exchange.reply(exchange.isPut() ? 201 : 404);
        })) {
            assertThat(checkouts.bake(server.url(), "cache.push=true").warnings())
                    .isEmpty();
        }
    }

    static Stream<Arguments> slowServers() {
        return Stream.of(
                server("silent", exchange -> Thread.sleep(600_000)),
                server("dripping its headers", exchange -> {
                    exchange.send("HTTP/1.1 200 OK\r\nX-Drip: ");
                    drip(exchange, new byte[100_000]);
                }),
                server("dripping a true entry", exchange -> {
                    exchange.head(200, entry(exchange).length);
                    drip(exchange, entry(exchange));
                }),
                server("stalling before the last byte", exchange -> {
                    exchange.head(200, entry(exchange).length);
                    exchange.send(Arrays.copyOf(entry(exchange), entry(exchange).length - 1));
                    Thread.sleep(600_000);
                }),
                server("with an endless error page", exchange -> {
                    exchange.head(404, Long.MAX_VALUE);
                    flood(exchange);
                }),
                server("slow over every miss", exchange -> {
                    Thread.sleep(200);
                    exchange.reply(404);
                }));
    }

    @ParameterizedTest
    @MethodSource("slowServers")
    void aSlowServerIsGivenUp(Script script) throws IOException {
        assertThat(warningFrom(script, IMPATIENT)).contains("is not used: it is too slow", "cache.patience");
    }

    static Stream<Arguments> wrongServers() {
        return Stream.of(
                server(
                        "a login page",
                        exchange -> exchange.reply(
                                200, "<html>Log in</html>".repeat(9).getBytes(UTF_8))),
                server("nothing", exchange -> exchange.reply(200)),
                server("another key's entry", exchange -> exchange.reply(200, anotherEntry(exchange))),
                server("half an entry", exchange -> {
                    exchange.reply(200, Arrays.copyOf(entry(exchange), entry(exchange).length / 2));
                }),
                server("an entry with a flipped bit", exchange -> {
                    byte[] bytes = entry(exchange).clone();
                    bytes[bytes.length / 2] ^= 1;
                    exchange.reply(200, bytes);
                }),
                server("an entry that never ends", exchange -> {
                    exchange.head(200, Long.MAX_VALUE);
                    exchange.send(entry(exchange));
                    flood(exchange);
                }));
    }

    @ParameterizedTest
    @MethodSource("wrongServers")
    void aWrongAnswerIsNeverUsed(Script script) throws IOException {
        assertThat(warningFrom(script)).contains("gave damaged entries");
    }

    @Test
    void aFailingServerIsNamedWithItsFault() throws IOException {
        assertThat(warningFrom(exchange -> exchange.reply(503))).contains("status 503");
        assertThat(warningFrom(exchange -> {})).contains("breaks off");
        assertThat(warningFrom(exchange -> exchange.head(200, 1000))).contains("breaks off");
    }

    @Test
    void anAbsentServerCostsOneWarningAndTheLocalCacheGoesOn() throws IOException {
        ScriptedServer stopped = new ScriptedServer(exchange -> {});
        stopped.close();
        Bakery bakery = checkouts.bake(stopped.url(), "cache.push=true");

        assertThat(bakery.warnings()).hasLineCount(1).contains(stopped.url(), "cannot be reached");
        assertThat(bakery.bake().baked()).isZero();
        assertThat(bakery.warnings()).isEmpty();
    }

    @Test
    void aServerThatHangsOnWritesIsStillRead() throws IOException {
        try (ScriptedServer server = new ScriptedServer(exchange -> {
            Thread.sleep(exchange.isPut() ? 600_000 : 0);
            boolean isLarge = entry(exchange).length > 1 << 20;
            exchange.reply(isLarge ? 404 : 200, isLarge ? new byte[0] : entry(exchange));
        })) {
            Bakery bakery = checkouts.bake(server.url(), "cache.push=true", "cache.patience=2");

            assertThat(bakery.warnings()).hasLineCount(1).contains("is not written to: it is too slow");
            assertThat(bakery.result().baked()).isEqualTo(1);
        }
    }

    @Test
    void aDistantServerThatHasTheEntriesIsWaitedForBeyondThePatience() throws IOException {
        try (ScriptedServer server = new ScriptedServer(exchange -> {
            Thread.sleep(120);
            exchange.reply(200, entry(exchange));
        })) {
            Bakery bakery = checkouts.bake(server.url(), "cache.patience=2");

            assertThat(bakery.warnings()).isEmpty();
            assertThat(bakery.result().baked()).isZero();
        }
    }

    @Test
    void aDroppedConnectionIsTriedAgain() throws IOException {
        AtomicInteger writes = new AtomicInteger();
        Map<String, byte[]> stored = new ConcurrentHashMap<>();
        try (ScriptedServer server = new ScriptedServer(exchange -> {
            if (!exchange.isPut()) {
                exchange.reply(404);
            } else if (writes.incrementAndGet() % 10 != 1) {
                stored.put(exchange.path(), exchange.body());
                exchange.reply(201);
            }
        })) {
            assertThat(checkouts.bake(server.url(), "cache.push=true").warnings())
                    .isEmpty();
            assertThat(stored).containsAllEntriesOf(ENTRIES);
        }
    }

    @Test
    void aRedirectIsNotFollowed() throws IOException {
        try (ScriptedServer elsewhere = new ScriptedServer(exchange -> exchange.reply(404))) {
            String redirect =
                    "HTTP/1.1 302 X\r\nConnection: close\r\nContent-Length: 0\r\nLocation: " + elsewhere.url();

            assertThat(warningFrom(exchange -> exchange.send(redirect + "\r\n\r\n")))
                    .contains("302", "the final URL");
            assertThat(elsewhere.requests).isEmpty();
        }
    }

    @Test
    void aTokenIsSentAndNotPrintedEvenIfTheServerRepeatsItOrItIsMalformed() throws IOException {
        try (ScriptedServer echo =
                new ScriptedServer(exchange -> exchange.send(exchange.headers().get("Authorization") + "\r\n\r\n"))) {
            assertThat(checkouts.bakeWith(Map.of("KILN_CACHE_TOKEN", "hunter2\n"), echo.url()))
                    .contains("does not speak HTTP")
                    .doesNotContain("hunter2");
            assertThat(echo.requests.get(0).headers()).containsEntry("Authorization", "Bearer hunter2");
            assertThat(checkouts.bakeWith(Map.of("KILN_CACHE_TOKEN", "hunter2\nhunter3"), echo.url()))
                    .contains("KILN_CACHE_TOKEN has characters")
                    .doesNotContain("hunter");
        }
    }

    @Test
    void credentialsInTheUrlAreRefusedAndNotRepeated() throws IOException {
        try (ScriptedServer server = new ScriptedServer(exchange -> exchange.reply(404))) {
            String url = server.url().replace("//", "//ci:hunter2@");
            for (Bakery bakery : new Bakery[] {
                checkouts.next("cache.remote=" + url),
                checkouts.next("cache.remote=\"" + url),
                checkouts.next().toml("cache.remote = \"" + url + "\""),
            }) {
                assertThat(bakery.cached().errors()).contains("cache.remote").doesNotContain("hunter2");
            }
            assertThat(server.requests).isEmpty();
        }
    }

    private static String warningFrom(Script script, String... settings) throws IOException {
        try (ScriptedServer server = new ScriptedServer(script)) {
            Bakery bakery = checkouts.bake(server.url(), settings);
            assertThat(bakery.result().baked()).isEqualTo(checkouts.steps());
            assertThat(server.requests).hasSizeLessThan(NOTES / 2);
            assertThat(bakery.warnings()).hasLineCount(1);
            return bakery.warnings();
        }
    }

    private static Arguments server(String name, Script script) {
        return argumentSet(name, script);
    }

    private static byte[] entry(Exchange exchange) {
        return ENTRIES.get(exchange.path());
    }

    private static byte[] anotherEntry(Exchange exchange) {
        return ENTRIES.values().stream()
                .filter(each -> each != entry(exchange))
                .findFirst()
                .orElseThrow();
    }

    private static void drip(Exchange exchange, byte[] bytes) throws Exception {
        for (byte each : bytes) {
            exchange.send(new byte[] {each});
            Thread.sleep(20);
        }
    }

    private static void flood(Exchange exchange) throws IOException {
        while (true) {
            exchange.send(new byte[1 << 16]);
        }
    }
}
