package dev.kiln.pipeline.engine.cache;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kiln.pipeline.diagnostic.Diagnostic;
import dev.kiln.pipeline.engine.bytes.Hash;
import dev.kiln.pipeline.engine.output.StagedFile;
import dev.kiln.pipeline.internal.diagnostic.Diagnostics;
import java.io.IOException;
import java.io.InputStream;
import java.net.ConnectException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandler;
import java.net.http.HttpResponse.BodyHandlers;
import java.net.http.HttpResponse.BodySubscriber;
import java.net.http.HttpResponse.BodySubscribers;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import javax.net.ssl.SSLException;
import org.jspecify.annotations.Nullable;

/**
 * A cache on any server that answers {@code GET} and {@code PUT} at {@code URL/KEY}, for one bake or watch. A failure
 * is never thrown: the first becomes the {@link #warning}, and reading or writing stops.
 *
 * <p>Redirects are not followed, so credentials go to that URL alone. No message quotes the server or an exception,
 * since either may repeat them.
 */
public final class RemoteCache {
    private static final int OK = 200;
    private static final int BAD_REQUEST = 400;
    private static final int UNAUTHORIZED = 401;
    private static final int FORBIDDEN = 403;
    private static final int NOT_FOUND = 404;
    private static final int TOO_LARGE = 413;
    private static final int NO_ROOM = 507;

    /** A server that refuses a body over this size, as Go's does, may hang up before its answer can be read. */
    private static final int LARGE_BYTES = 256 << 10;

    private static final int ERROR_PAGE_CHARACTERS = 1024;

    /** A server may close an idle connection just as it is used again. */
    private static final int ATTEMPTS = 3;

    /** Reading stops after this many damaged entries. A single one says little about the rest. */
    private static final int MOST_DAMAGED = 8;

    private static final String CHECK_SERVER = "check the server and cache.remote";
    private static final String CHECK_CREDENTIALS =
            "give it credentials in KILN_CACHE_USER and KILN_CACHE_PASSWORD, in KILN_CACHE_TOKEN, or in KILN_CACHE_S3_KEY and KILN_CACHE_S3_SECRET";
    private static final String CHECK_LIMITS =
            "raise its limit, which is client_max_body_size in nginx and max_blob_size or max_size in bazel-remote";

    private final URI url;
    private final Credentials credentials;
    // Fetches and pushes have separate budgets. An empty, distant cache may use up the first on misses, and must still
    // get filled.
    private final TimeBudget fetchBudget;
    private final TimeBudget pushBudget;
    private final AtomicInteger damaged = new AtomicInteger();
    private final AtomicReference<@Nullable Diagnostic> warning = new AtomicReference<>();
    private volatile boolean fetching = true;
    private volatile boolean pushing;
    private volatile boolean wasDenied;
    private volatile boolean wasServed;

    /** @param environment where the credentials are, if any */
    public RemoteCache(URI url, boolean pushes, Duration timeBudget, Map<String, String> environment) {
        this.url = url;
        this.pushing = pushes;
        this.fetchBudget = new TimeBudget(timeBudget);
        this.pushBudget = new TimeBudget(timeBudget);
        this.credentials = new Credentials(environment);
    }

    Optional<Diagnostic> warning() {
        if (wasDenied && !wasServed) {
            warn("answered every request with status " + FORBIDDEN, CHECK_CREDENTIALS);
        }
        return Optional.ofNullable(warning.get());
    }

    boolean isFetching() {
        return fetching;
    }

    /**
     * Downloads an entry into an empty file, and says whether that worked. The caller checks what is in it.
     *
     * @throws IOException if the file cannot be written
     */
    boolean fetch(Hash key, StagedFile file) throws IOException {
        try {
            return retrying(() -> get(key, file));
        } catch (RequestFailure failure) {
            fetching = false;
            warn("is not used: " + failure.getMessage(), failure.remedy);
            return false;
        }
    }

    /** @throws IOException if the file cannot be read */
    void push(Hash key, Path file) throws IOException {
        try {
            if (pushing) {
                retrying(() -> put(key, file));
            }
        } catch (RequestFailure failure) {
            if (failure.isTransient && Files.size(file) > LARGE_BYTES) {
                warn("breaks off large entries", CHECK_LIMITS);
            } else {
                pushing = false;
                warn("is not written to: " + failure.getMessage(), failure.remedy);
            }
        }
    }

    /** Records that an entry from the server was damaged. */
    void foundDamaged() {
        warn("gave damaged entries, which were baked again", "bake with cache.push = true, or " + CHECK_SERVER);
        if (damaged.incrementAndGet() >= MOST_DAMAGED) {
            fetching = false;
        }
    }

    private boolean get(Hash key, StagedFile file) throws IOException, RequestFailure {
        RemoteEntry.Receiver receiver = new RemoteEntry.Receiver(key, file, fetchBudget);
        StringBuffer errorPage = new StringBuffer();
        BodyHandler<Boolean> body = head -> head.statusCode() == OK ? receiver : startOf(errorPage);
        HttpResponse<Boolean> response = exchange(request("GET", key).GET(), body, fetchBudget);
        receiver.checkWritten();
        int status = response.statusCode();
        if (status == OK || status == NOT_FOUND) {
            wasServed = true;
        }
        if (status == NOT_FOUND || status == FORBIDDEN && mayBeAMiss(errorPage.toString())) {
            fetchBudget.creditMiss();
        } else if (status == NO_ROOM) {
            // bazel-remote has no room to fetch this one from the store behind it.
            fetchBudget.creditMiss();
        } else if (status != OK) {
            throw refusal(status);
        } else if (response.body()) {
            fetchBudget.creditEntry();
        } else {
            foundDamaged();
        }
        return response.body();
    }

    /**
     * Whether a 403 may only mean a miss. S3 answers a miss with the code AccessDenied if the reader may not list the
     * bucket, and uses other codes for bad credentials. Without a code, the credentials are blamed only if no request
     * succeeds.
     */
    private boolean mayBeAMiss(String errorPage) {
        if (errorPage.contains("<Code>")) {
            return errorPage.contains("<Code>AccessDenied<");
        }
        wasDenied = credentials.areGiven();
        return true;
    }

    private static BodySubscriber<Boolean> startOf(StringBuffer page) {
        BodySubscriber<Void> keeper = BodySubscribers.ofByteArrayConsumer(piece -> {
            if (page.length() < ERROR_PAGE_CHARACTERS) {
                piece.ifPresent(bytes -> page.append(new String(bytes, UTF_8)));
            }
        });
        return BodySubscribers.mapping(keeper, nothing -> false);
    }

    private boolean put(Hash key, Path file) throws IOException, RequestFailure {
        try (FileChannel channel = FileChannel.open(file);
                InputStream bytes = Channels.newInputStream(channel)) {
            HttpRequest.Builder request = request("PUT", key)
                    .header("Content-Type", "application/octet-stream")
                    .PUT(RemoteEntry.of(key, bytes, channel.size(), pushBudget));
            int status =
                    exchange(request, BodyHandlers.discarding(), pushBudget).statusCode();
            if (status == TOO_LARGE || status == NO_ROOM) {
                warn("refuses large entries", CHECK_LIMITS);
            } else if (status == BAD_REQUEST) {
                warn(
                        "refuses entries with status " + status,
                        "start bazel-remote with --disable_http_ac_validation, and check its max_blob_size");
            } else if (status / 100 != OK / 100) {
                throw refusal(status);
            } else {
                wasServed = true;
                pushBudget.creditEntry();
                return true;
            }
            pushBudget.creditMiss();
            return false;
        }
    }

    private HttpRequest.Builder request(String method, Hash key) throws RequestFailure {
        Optional<String> malformed = credentials.malformed();
        if (malformed.isPresent()) {
            throw new RequestFailure(
                    malformed.get() + " has characters that HTTP does not allow", "copy it again", false);
        }
        if (credentials.wouldBeExposed(url)) {
            throw new RequestFailure(
                    "plain HTTP would show the credentials to the network",
                    "use https://, or set KILN_CACHE_INSECURE=1 on a network that you trust",
                    false);
        }
        URI entry = url.resolve(key.toString());
        HttpRequest.Builder request = HttpRequest.newBuilder(entry);
        credentials.headers(method, entry).forEach(request::header);
        return request;
    }

    private static boolean retrying(Attempt attempt) throws IOException, RequestFailure {
        for (int left = ATTEMPTS - 1; ; left--) {
            try {
                return attempt.run();
            } catch (RequestFailure failure) {
                if (left == 0 || !failure.isTransient) {
                    throw failure;
                }
            }
        }
    }

    private static <T> HttpResponse<T> exchange(HttpRequest.Builder request, BodyHandler<T> body, TimeBudget timeBudget)
            throws RequestFailure {
        Future<HttpResponse<T>> response = Shared.CLIENT.sendAsync(request.build(), body);
        try {
            return timeBudget.await(response);
        } catch (TimeoutException e) {
            throw new RequestFailure("it is too slow", "check the server, or raise cache.patience", false);
        } catch (ExecutionException e) {
            throw failure(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new RequestFailure("the bake was interrupted", "bake again", false);
        } finally {
            response.cancel(true);
        }
    }

    private static RequestFailure failure(ExecutionException fault) {
        for (Throwable cause = fault; cause != null; cause = cause.getCause()) {
            if (cause instanceof ConnectException) {
                return new RequestFailure("it cannot be reached", CHECK_SERVER, false);
            } else if (cause instanceof SSLException) {
                return new RequestFailure(
                        "TLS failed", "check that it speaks HTTPS, with a certificate that Java trusts", false);
            }
        }
        return new RequestFailure("it breaks off, or does not speak HTTP", CHECK_SERVER, true);
    }

    private static RequestFailure refusal(int status) {
        String remedy = CHECK_SERVER;
        if (status == UNAUTHORIZED || status == FORBIDDEN) {
            remedy = CHECK_CREDENTIALS;
        } else if (status == BAD_REQUEST) {
            remedy = "for bazel-remote end cache.remote in /ac/, and for S3 check KILN_CACHE_S3_REGION";
        } else if (status / 100 == 3) {
            remedy = "redirects are not followed, so set cache.remote to the final URL";
        }
        return new RequestFailure("it answered with status " + status, remedy, false);
    }

    private void warn(String problem, String remedy) {
        warning.compareAndSet(
                null, Diagnostics.warning(Path.of("cache.remote"), "the shared cache " + url + " " + problem, remedy));
    }

    private interface Attempt {
        boolean run() throws IOException, RequestFailure;
    }

    /**
     * Holds the process's one HTTP client, made at the first request, since a client is slow to make and cannot be
     * closed.
     */
    private static final class Shared {
        static final HttpClient CLIENT =
                HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    }

    private static final class RequestFailure extends Exception {
        private static final long serialVersionUID = 1;

        final String remedy;
        final boolean isTransient;

        RequestFailure(String problem, String remedy, boolean isTransient) {
            super(problem);
            this.remedy = remedy;
            this.isTransient = isTransient;
        }
    }
}
