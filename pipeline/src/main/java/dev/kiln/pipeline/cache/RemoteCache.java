package dev.kiln.pipeline.cache;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kiln.pipeline.files.Hash;
import java.io.IOException;
import java.net.ConnectException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandler;
import java.net.http.HttpResponse.BodyHandlers;
import java.net.http.HttpResponse.BodySubscribers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Base64;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongSupplier;

/**
 * A cache on any server that answers {@code GET} and {@code PUT} at {@code URL/KEY}. Redirects are not followed, so
 * credentials go to that URL alone.
 *
 * <p>Each request may take a quarter of a second, plus its transfer at a modest rate. Whatever it takes beyond that
 * comes out of one allowance for the whole bake, so a slow server costs no more than an absent one.
 */
public final class RemoteCache {
    private static final long FREE_MILLIS = 250;
    private static final long BYTES_PER_MILLI = 250;
    private static final long PATIENCE_MILLIS = 4000;
    private static final long POLL_MILLIS = 50;

    private final URI url;
    private final Optional<String> authorization;
    private final HttpClient client =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private final AtomicLong patience = new AtomicLong(PATIENCE_MILLIS);

    /** @param environment where the credentials are, if any */
    public RemoteCache(URI url, Map<String, String> environment) {
        this.url = url;
        String token = environment.getOrDefault("KILN_CACHE_TOKEN", "").strip();
        String user = environment.getOrDefault("KILN_CACHE_USER", "");
        String pair = user + ":" + environment.getOrDefault("KILN_CACHE_PASSWORD", "");
        this.authorization = !token.isEmpty()
                ? Optional.of("Bearer " + token)
                : user.isEmpty()
                        ? Optional.empty()
                        : Optional.of("Basic " + Base64.getEncoder().encodeToString(pair.getBytes(UTF_8)));
    }

    URI url() {
        return url;
    }

    /** Downloads an entry into an empty file, if the server has it. */
    boolean fetch(Hash key, Path file) throws IOException {
        BodyHandler<Path> body = response -> response.statusCode() == 200
                ? BodySubscribers.ofFile(file, StandardOpenOption.WRITE)
                : BodySubscribers.replacing(file);
        int status = exchange(request(key).GET().build(), body, file.toFile()::length);
        if (status != 200 && status != 404) {
            throw refusal(status);
        }
        return status == 200;
    }

    void push(Hash key, Path file) throws IOException {
        long size = Files.size(file);
        int status =
                exchange(request(key).PUT(BodyPublishers.ofFile(file)).build(), BodyHandlers.discarding(), () -> size);
        if (status / 100 != 2) {
            throw refusal(status);
        }
    }

    private HttpRequest.Builder request(Hash key) throws IOException {
        HttpRequest.Builder request = HttpRequest.newBuilder(url.resolve(key.toString()));
        try {
            return authorization
                    .map(value -> request.header("Authorization", value))
                    .orElse(request);
        } catch (IllegalArgumentException quotesTheToken) {
            throw new IOException("KILN_CACHE_TOKEN has characters that HTTP does not allow");
        }
    }

    private <T> int exchange(HttpRequest request, BodyHandler<T> body, LongSupplier bytes) throws IOException {
        long start = System.nanoTime();
        CompletableFuture<HttpResponse<T>> response = client.sendAsync(request, body);
        try {
            for (long charged = 0; patience.get() > 0; ) {
                try {
                    return response.get(POLL_MILLIS, TimeUnit.MILLISECONDS).statusCode();
                } catch (TimeoutException stillWaiting) {
                    long waited = TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start);
                    long overdue = Math.max(charged, waited - FREE_MILLIS - bytes.getAsLong() / BYTES_PER_MILLI);
                    patience.addAndGet(charged - overdue);
                    charged = overdue;
                }
            }
            throw new IOException("it is too slow");
        } catch (ExecutionException e) {
            throw new IOException(
                    e.getCause() instanceof ConnectException
                            ? "it cannot be reached"
                            : "the exchange failed (" + e.getCause() + ")",
                    e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IOException("the bake was interrupted", e);
        } finally {
            response.cancel(true);
        }
    }

    private static IOException refusal(int status) {
        String hint = status == 401 || status == 403
                ? " (it wants other credentials in KILN_CACHE_USER and KILN_CACHE_PASSWORD, or KILN_CACHE_TOKEN)"
                : "";
        return new IOException("it answered with status " + status + hint);
    }
}
