package dev.kiln.pipeline.engine.scan;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.pipeline.BakeResult;
import dev.kiln.pipeline.Watch;
import dev.kiln.pipeline.diagnostic.Progress;
import dev.kiln.testing.Bakery;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.FutureTask;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a clean bake keeps out of the pack, a warm bake and a running watch keep out too. */
@DisabledOnOs(OS.WINDOWS)
class WatchedPrivacyTest {
    private static final String SECRET = "made-up secret";

    @TempDir
    Path folder;

    private Bakery bakery;

    @BeforeEach
    void bake() throws IOException {
        bakery = new Bakery(folder.resolve("game")).cached().put("a.txt", "a").put("sub/a.txt", "a");
        Files.writeString(bakery.folder().resolve("open.txt"), "open");
        Files.createSymbolicLink(bakery.folder().resolve("hop"), Path.of("open.txt"));
        Files.createSymbolicLink(bakery.source("linked.txt"), Path.of("../hop"));
        Files.writeString(bakery.folder().resolve(".env"), SECRET);
        Files.writeString(Files.createDirectory(folder.resolve("outside")).resolve("a.txt"), SECRET);
        bakery.pack();
    }

    @ParameterizedTest
    @ValueSource(strings = {"file to link", "folder to link", "link turned", "file to key"})
    void inAWarmBake(String change) throws IOException {
        make(change);

        assertThat(bakery.bake().succeeded()).isFalse();
        assertNothingLeaked();
    }

    @ParameterizedTest
    @ValueSource(strings = {"file to link", "folder to link", "link turned", "file to key"})
    void inAWatch(String change) throws Exception {
        BlockingQueue<BakeResult> results = new LinkedBlockingQueue<>();
        Watch watch = new Watch(bakery.request(), Progress.NONE);
        FutureTask<Void> running = new FutureTask<>(() -> {
            watch.run((result, millis) -> results.add(result));
            return null;
        });
        new Thread(running).start();
        try {
            assertThat(results.take().succeeded()).isTrue();
            make(change);
            BakeResult result;
            do {
                result = results.poll(60, TimeUnit.SECONDS);
                assertNothingLeaked();
                assertThat(result).as("the watch reports an error").isNotNull();
            } while (result.succeeded());
        } finally {
            watch.stop();
            running.get();
        }
    }

    private void make(String change) throws IOException {
        switch (change) {
            case "file to link" -> link(bakery.source("a.txt"), "../.env");
            case "link turned" -> link(bakery.folder().resolve("hop"), "../outside/a.txt");
            case "file to key" -> bakery.put("a.txt", "-----BEGIN PRIVATE" + " KEY-----\n" + SECRET);
            default -> {
                Files.move(bakery.source("sub"), folder.resolve("away"));
                link(bakery.source("sub"), "../../outside");
            }
        }
    }

    private void link(Path path, String target) throws IOException {
        Path link = Files.createSymbolicLink(folder.resolve("link"), Path.of(target));
        Files.move(link, path, StandardCopyOption.ATOMIC_MOVE);
    }

    private void assertNothingLeaked() throws IOException {
        try (Stream<Path> outputs = Files.list(bakery.packFile().getParent())) {
            outputs.filter(file -> file.getFileName().toString().startsWith("game.kpak"))
                    .forEach(file -> assertThat(file).content(ISO_8859_1).doesNotContain(SECRET));
        }
    }
}
