package dev.kiln.pipeline.engine.cache;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.pipeline.engine.cache.ScriptedServer.Exchange;
import dev.kiln.testing.Bakery;
import dev.kiln.testing.Slow;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The shared cache on servers that answer as S3 and bazel-remote do. */
@Timeout(120)
@Slow
class StoresTest {
    private final Map<String, byte[]> entries = new ConcurrentHashMap<>();
    private Checkouts checkouts;

    @BeforeEach
    void makeProject(@TempDir Path folder) {
        checkouts = new Checkouts(folder, 6);
    }

    @ParameterizedTest
    @ValueSource(strings = {"<Error><Code>AccessDenied</Code></Error>", ""})
    void aMissThatIsAnsweredWith403IsAMiss(String page) throws IOException {
        try (ScriptedServer s3 = new ScriptedServer(exchange -> serve(exchange, 403, page))) {
            assertThat(checkouts.bake(s3.url(), "cache.push=true").warnings()).isEmpty();
            entries.values().removeIf(entry -> entry.length > 1 << 20);
            Bakery reader = checkouts.bake(s3.url());

            assertThat(reader.result().baked()).isOne();
            assertThat(reader.warnings()).isEmpty();
        }
    }

    @ParameterizedTest
    @CsvSource({
        "KILN_CACHE_S3_KEY, <Error><Code>SignatureDoesNotMatch</Code></Error>, is not used",
        "KILN_CACHE_TOKEN, Forbidden, 403"
    })
    void wrongCredentialsAreNotTakenForMisses(String variable, String page, String words) throws IOException {
        try (ScriptedServer server = new ScriptedServer(exchange -> {
            exchange.body();
            exchange.reply(403, page.getBytes(UTF_8));
        })) {
            assertThat(checkouts.bakeWith(Map.of(variable, "hunter2"), server.url()))
                    .contains(words, variable)
                    .doesNotContain("hunter2");
        }
    }

    @Test
    void eachRequestIsSignedAsItIsSent() throws IOException {
        try (ScriptedServer s3 = new ScriptedServer(exchange -> serve(exchange, 404, ""))) {
            Map<String, String> environment = Map.of(
                    "KILN_CACHE_S3_KEY", "id",
                    "KILN_CACHE_S3_SECRET", "made up",
                    "KILN_CACHE_S3_SESSION", "session",
                    "KILN_CACHE_S3_REGION", "eu-west-1");
            assertThat(checkouts.bakeWith(environment, s3.url())).startsWith("baked");

            assertThat(s3.requests).anyMatch(Exchange::isPut).allSatisfy(request -> {
                TreeMap<String, String> signed = new TreeMap<>();
                for (String name : "host x-amz-content-sha256 x-amz-date x-amz-security-token".split(" ")) {
                    signed.put(name, request.headers().get(name));
                }
                String expected = new S3Signer("id", "made up", "eu-west-1")
                        .authorization(request.method(), request.path(), signed);
                assertThat(request.headers()).containsEntry("Authorization", expected);
            });
        }
    }

    /** "GET Object", from the examples of Signature Version 4 in the S3 API reference. */
    @Test
    void theSignatureIsThatOfAmazonsExample() {
        Map<String, String> headers = Map.of(
                "host", "examplebucket.s3.amazonaws.com",
                "range", "bytes=0-9",
                "x-amz-content-sha256", "e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855",
                "x-amz-date", "20130524T000000Z");
        S3Signer signer = new S3Signer("EXAMPLE", "wJalrXUtnFEMI/K7MDENG/bPxRfiCYEXAMPLEKEY", "us-east-1");

        assertThat(signer.authorization("GET", "/test.txt", new TreeMap<>(headers)))
                .endsWith(",Signature=f0e8bdb87c964420e857bd35b5d6ed310bd44f0170aba48dd91039c6036bdb41");
    }

    /** bazel-remote answers without reading the body, and hangs up. 0 stands for an answer that is lost thereby. */
    @ParameterizedTest
    @ValueSource(ints = {400, 507, 0})
    void oneRefusedEntryDoesNotKeepTheOthersOut(int status) throws IOException {
        try (ScriptedServer bazel = new ScriptedServer(exchange -> {
            if (Integer.parseInt(exchange.headers().getOrDefault("Content-Length", "0")) < 1 << 20) {
                serve(exchange, 404, "");
            } else if (status != 0) {
                exchange.reply(status);
            }
        })) {
            assertThat(checkouts.bake(bazel.url() + "/ac/", "cache.push=true").warnings())
                    .hasLineCount(1)
                    .contains("max_blob_size");
            assertThat(checkouts.bake(bazel.url() + "/ac").result().baked()).isOne();
            assertThat(bazel.requests).allMatch(request -> request.path().matches("/cache/ac/[a-f0-9]{64}"));
        }
    }

    @Test
    void aBazelRemoteThatIsSetUpWronglyIsNamedWithTheSetting() throws IOException {
        try (ScriptedServer bazel = new ScriptedServer(exchange -> {
            exchange.body();
            exchange.reply(exchange.isPut() || !exchange.path().contains("/ac/") ? 400 : 404);
        })) {
            assertThat(checkouts.bake(bazel.url()).warnings()).contains("end cache.remote in /ac/");
            assertThat(checkouts.bake(bazel.url() + "/ac", "cache.push=true").warnings())
                    .hasLineCount(1)
                    .contains("--disable_http_ac_validation");
        }
    }

    private void serve(Exchange exchange, int miss, String page) throws IOException {
        if (exchange.isPut()) {
            entries.put(exchange.path(), exchange.body());
            exchange.reply(200);
        } else if (entries.containsKey(exchange.path())) {
            exchange.reply(200, entries.get(exchange.path()));
        } else {
            exchange.reply(miss, page.getBytes(UTF_8));
        }
    }
}
