package dev.kiln.pipeline.engine.cache;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.pipeline.kinds.image.Pictures;
import dev.kiln.testing.Bakery;
import dev.kiln.testing.Command;
import dev.kiln.testing.Needs;
import dev.kiln.testing.Slow;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The shared cache on real nginx, with the configuration that the manual gives. */
@Slow
class NginxTest {
    private static final Map<String, String> WRITER = Map.of("KILN_CACHE_USER", "ci", "KILN_CACHE_PASSWORD", "s3cret");

    @TempDir
    Path folder;

    private Process nginx;
    private String url;
    private Checkouts checkouts;

    @BeforeEach
    void makeProject() {
        checkouts = new Checkouts(folder, 3);
    }

    @AfterEach
    void stopNginx() {
        if (nginx != null) {
            nginx.destroyForcibly().onExit().join();
        }
    }

    @Test
    void onlyTheRightPasswordWritesAndNoPasswordIsPrinted() throws Exception {
        start(manual());

        String refused = checkouts.bakeWith(Map.of("KILN_CACHE_USER", "ci", "KILN_CACHE_PASSWORD", "guess"), url);
        assertThat(refused).hasLineCount(2).contains("is not written to", "401").doesNotContain("guess");
        assertThat(entries()).isEmpty();

        assertThat(checkouts.bakeWith(WRITER, url)).isEqualToIgnoringNewLines("baked " + checkouts.steps());
        Bakery reader = checkouts.bake(url);
        assertThat(reader.result().baked()).isZero();
        assertThat(reader.warnings()).isEmpty();
    }

    @Test
    void readingCanNeedAPasswordToo() throws Exception {
        start(manual().replaceAll("(?s)limit_except GET \\{(.*?)}", "$1"));
        checkouts.bakeWith(WRITER, url);

        assertThat(checkouts.bakeWith(WRITER, url)).isEqualToIgnoringNewLines("baked 0");
        assertThat(checkouts.bake(url).warnings()).hasLineCount(1).contains("is not used", "401", "KILN_CACHE_USER");
    }

    @Test
    void nothingIsWrittenWithoutPushAndAnEditedIncludeIsNotServedStale() throws Exception {
        start(withNoPasswords());
        checkouts.bake(url);
        assertThat(entries()).isEmpty();
        checkouts.bake(url, "cache.push=true");

        String edit = "const float TINT = 0.25;\n";
        Bakery edited = checkouts.next("cache.remote=" + url).cached().put("tint.glsl", edit);
        assertThat(edited.pack().contentHash())
                .isEqualTo(checkouts.next().put("tint.glsl", edit).pack().contentHash());
        assertThat(edited.result().baked()).as("the shader and its check").isEqualTo(2);
    }

    @Test
    void damagedEntriesAreBakedAgainAndAPushMendsThem() throws Exception {
        start(withNoPasswords());
        checkouts.bake(url, "cache.push=true");
        for (Path entry : entries()) {
            byte[] bytes = Files.readAllBytes(entry);
            bytes[bytes.length - 1] ^= 1;
            Files.write(entry, bytes);
        }

        Bakery mender = checkouts.bake(url, "cache.push=true");

        assertThat(mender.result().baked()).isEqualTo(checkouts.steps());
        assertThat(mender.warnings()).hasLineCount(1).contains("damaged entries");
        assertThat(checkouts.bake(url).result().baked()).isZero();
    }

    @Test
    void anEntryOverTheServersLimitDoesNotKeepTheOthersOut() throws Exception {
        start(withNoPasswords().replaceAll("client_max_body_size.*", ""));

        assertThat(checkouts.bake(url, "cache.push=true").warnings())
                .hasLineCount(1)
                .contains("client_max_body_size");
        assertThat(checkouts.bake(url).result().baked()).isEqualTo(1);
    }

    @Test
    void shardsInSeveralProcessesFillTheServerBetweenThem() throws Exception {
        start(withNoPasswords());
        List<CompletableFuture<Integer>> shards = Stream.of(1, 2, 3)
                .map(number -> checkouts.startShard(url, number, 3))
                .toList();

        List<Integer> shares = shards.stream().map(CompletableFuture::join).toList();

        assertThat(shares).as("the shader's check goes with the shader").containsExactly(3, 2, 1);
        assertThat(checkouts.bake(url).result().baked()).isZero();
    }

    @Test
    void anAtlasComesWithItsPagesAndIsLinkedAgainWithoutThem() throws Exception {
        start(withNoPasswords());
        String[] settings = {"cache.remote=" + url, "cache.push=true", "cache.patience=60", "atlas.name=all"};
        List<Bakery> machines = Stream.of("one", "two", "three")
                .map(name -> new Bakery(folder.resolve(name))
                        .cached()
                        .set(settings)
                        .put("a.png", Pictures.png(Pictures.noise(16, 16, 1))))
                .toList();
        String hash = machines.get(0).pack().contentHash();
        assertThat(machines.get(1).pack().contentHash()).isEqualTo(hash);
        assertThat(machines.get(1).result().baked()).isZero();

        for (Path entry : entries()) {
            // Only the page's entry does not name the sprite.
            if (!Files.readString(entry, StandardCharsets.ISO_8859_1).contains("a.png")) {
                Files.delete(entry);
            }
        }
        assertThat(machines.get(2).pack().contentHash()).isEqualTo(hash);
        assertThat(machines.get(2).result().baked()).as("the atlas alone").isOne();
    }

    private static String manual() throws IOException {
        return Files.readString(Path.of("../docs/bake/cache.md"))
                .split("```nginx")[1]
                .split("```")[0];
    }

    private static String withNoPasswords() throws IOException {
        return manual().replaceAll("(?s)limit_except GET \\{.*?}", "");
    }

    private List<Path> entries() throws IOException {
        try (Stream<Path> files = Files.walk(folder.resolve("cache"))) {
            return files.filter(Files::isRegularFile).toList();
        }
    }

    private void start(String server) throws Exception {
        Needs.linux("for which the manual configures nginx");
        String program = Needs.program("nginx");
        int port;
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getByName("127.0.0.1"))) {
            port = free.getLocalPort();
        }
        url = "http://127.0.0.1:" + port + "/cache";
        Files.createDirectories(folder.resolve("cache"));
        Files.writeString(folder.resolve("kiln-cache.users"), "ci:{PLAIN}s3cret\n");
        assertThat(server).contains("listen 8080;");
        Path configuration = Files.writeString(folder.resolve("nginx.conf"), """
                daemon off; master_process off; pid nginx.pid; error_log error.log;
                events {}
                http {
                    access_log off;
                    proxy_temp_path temp; fastcgi_temp_path temp; uwsgi_temp_path temp; scgi_temp_path temp;
                    client_body_temp_path temp;
                    %s
                }
                """.formatted(
                        server.replace("listen 8080;", "listen 127.0.0.1:" + port + ";")
                                .replaceAll("/srv/kiln|/etc/nginx", folder.toString())));
        Path log = folder.resolve("nginx.log");
        nginx = Command.of(program, "-p", folder, "-c", configuration, "-e", "stderr")
                .builder()
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        // nginx listens before it writes this file.
        while (!Files.exists(folder.resolve("nginx.pid"))) {
            assertThat(nginx.isAlive()).as(Files.readString(log)).isTrue();
            Thread.sleep(10);
        }
    }
}
