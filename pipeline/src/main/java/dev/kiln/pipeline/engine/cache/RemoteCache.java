package dev.kiln.pipeline.engine.cache;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kiln.pipeline.diagnostic.Diagnostic;
import dev.kiln.pipeline.engine.files.Hash;
import dev.kiln.pipeline.engine.files.StagedFile;
import java.io.IOException;
import java.io.InputStream;
import java.net.ConnectException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandler;
import java.net.http.HttpResponse.BodyHandlers;
import java.net.http.HttpResponse.BodySubscribers;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Base64;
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
 * A cache on any server that answers {@code GET} and {@code PUT} at {@code URL/KEY}, for one bake or watch. Its
 * troubles are never thrown: the first becomes the {@link #warning}, and reading or writing stops.
 *
 * <p>Redirects are not followed, so credentials go to that URL alone. No message quotes the server or an exception,
 * since either may repeat them.
 */
public final class RemoteCache {
    private static final int OK = 200;
    private static final int UNAUTHORIZED = 401;
    private static final int FORBIDDEN = 403;
    private static final int NOT_FOUND = 404;
    private static final int TOO_LARGE = 413;

    /** A server may close an idle connection just as it is used again. */
    private static final int ATTEMPTS = 3;

    /** One damaged entry says little about the rest; this many do. */
    private static final int MOST_DAMAGED = 8;

    private static final String CHECK_SERVER = "check the server and cache.remote";

    private final URI url;
    private final String authorization;
    // Apart, so that a distant cache which is too slow to ask while it is empty still gets filled.
    private final Patience fetchPatience;
    private final Patience pushPatience;
    private final AtomicInteger damaged = new AtomicInteger();
    private final AtomicReference<@Nullable Diagnostic> warning = new AtomicReference<>();
    private volatile boolean fetching = true;
    private volatile boolean pushing;

    /** @param environment where the credentials are, if any */
    public RemoteCache(URI url, boolean pushes, Duration patience, Map<String, String> environment) {
        this.url = url;
        this.pushing = pushes;
        this.fetchPatience = new Patience(patience);
        this.pushPatience = new Patience(patience);
        this.authorization = authorization(environment);
    }

    private static String authorization(Map<String, String> environment) {
        String token = environment.getOrDefault("KILN_CACHE_TOKEN", "").strip();
        String user = environment.getOrDefault("KILN_CACHE_USER", "");
        String pair = user + ":" + environment.getOrDefault("KILN_CACHE_PASSWORD", "");
        if (!token.isEmpty()) {
            return "Bearer " + token;
        }
        return user.isEmpty() ? "" : "Basic " + Base64.getEncoder().encodeToString(pair.getBytes(UTF_8));
    }

    Optional<Diagnostic> warning() {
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
        } catch (Trouble trouble) {
            fetching = false;
            warn("is not used: " + trouble.getMessage(), trouble.remedy);
            return false;
        }
    }

    /** @throws IOException if the file cannot be read */
    void push(Hash key, Path file) throws IOException {
        try {
            if (pushing) {
                retrying(() -> put(key, file));
            }
        } catch (Trouble trouble) {
            pushing = false;
            warn("is not written to: " + trouble.getMessage(), trouble.remedy);
        }
    }

    /** Takes note that what the server gave was not the entry. */
    void foundDamaged() {
        warn("gave damaged entries, which were baked again", "bake with cache.push = true, or " + CHECK_SERVER);
        if (damaged.incrementAndGet() >= MOST_DAMAGED) {
            fetching = false;
        }
    }

    private boolean get(Hash key, StagedFile file) throws IOException, Trouble {
        Parcel.Receiver receiver = new Parcel.Receiver(key, file, fetchPatience);
        BodyHandler<Boolean> body = head -> head.statusCode() == OK ? receiver : BodySubscribers.replacing(false);
        HttpResponse<Boolean> response = exchange(request(key).GET(), body, fetchPatience);
        receiver.checkWritten();
        if (response.statusCode() == NOT_FOUND) {
            fetchPatience.creditMiss();
        } else if (response.statusCode() != OK) {
            throw refusal(response.statusCode());
        } else if (response.body()) {
            fetchPatience.creditEntry();
        } else {
            foundDamaged();
        }
        return response.body();
    }

    private boolean put(Hash key, Path file) throws IOException, Trouble {
        try (FileChannel channel = FileChannel.open(file);
                InputStream bytes = Channels.newInputStream(channel)) {
            HttpRequest.Builder request = request(key)
                    .header("Content-Type", "application/octet-stream")
                    .PUT(Parcel.of(key, bytes, channel.size(), pushPatience));
            int status =
                    exchange(request, BodyHandlers.discarding(), pushPatience).statusCode();
            if (status == TOO_LARGE) {
                warn("refuses large entries", "raise its limit, which in nginx is client_max_body_size");
                return false;
            } else if (status / 100 != OK / 100) {
                throw refusal(status);
            }
            pushPatience.creditEntry();
            return true;
        }
    }

    private HttpRequest.Builder request(Hash key) throws Trouble {
        HttpRequest.Builder request = HttpRequest.newBuilder(url.resolve(key.toString()));
        if (!authorization.matches("[ -~]*")) {
            throw new Trouble("KILN_CACHE_TOKEN has characters that HTTP does not allow", "copy it again", false);
        }
        return authorization.isEmpty() ? request : request.header("Authorization", authorization);
    }

    private static boolean retrying(Attempt attempt) throws IOException, Trouble {
        for (int left = ATTEMPTS - 1; ; left--) {
            try {
                return attempt.run();
            } catch (Trouble trouble) {
                if (left == 0 || !trouble.mayPass) {
                    throw trouble;
                }
            }
        }
    }

    private static <T> HttpResponse<T> exchange(HttpRequest.Builder request, BodyHandler<T> body, Patience patience)
            throws Trouble {
        Future<HttpResponse<T>> response = Shared.CLIENT.sendAsync(request.build(), body);
        try {
            return patience.await(response);
        } catch (TimeoutException e) {
            throw new Trouble("it is too slow", "check the server, or raise cache.patience", false);
        } catch (ExecutionException e) {
            throw failure(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new Trouble("the bake was interrupted", "bake again", false);
        } finally {
            response.cancel(true);
        }
    }

    private static Trouble failure(ExecutionException fault) {
        for (Throwable cause = fault; cause != null; cause = cause.getCause()) {
            if (cause instanceof ConnectException) {
                return new Trouble("it cannot be reached", CHECK_SERVER, false);
            } else if (cause instanceof SSLException) {
                return new Trouble(
                        "TLS failed", "check that it speaks HTTPS, with a certificate that Java trusts", false);
            }
        }
        return new Trouble("it breaks off, or does not speak HTTP", CHECK_SERVER, true);
    }

    private static Trouble refusal(int status) {
        String remedy = CHECK_SERVER;
        if (status == UNAUTHORIZED || status == FORBIDDEN) {
            remedy = "give it credentials in KILN_CACHE_USER and KILN_CACHE_PASSWORD, or in KILN_CACHE_TOKEN";
        } else if (status / 100 == 3) {
            remedy = "redirects are not followed, so set cache.remote to the final URL";
        }
        return new Trouble("it answered with status " + status, remedy, false);
    }

    private void warn(String problem, String remedy) {
        warning.compareAndSet(
                null, Diagnostic.warning(Path.of("cache.remote"), "the shared cache " + url + " " + problem, remedy));
    }

    private interface Attempt {
        boolean run() throws IOException, Trouble;
    }

    /** A client is slow to make and cannot be closed, so a process has one, from its first request on. */
    private static final class Shared {
        static final HttpClient CLIENT =
                HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    }

    private static final class Trouble extends Exception {
        private static final long serialVersionUID = 1;

        final String remedy;
        final boolean mayPass;

        Trouble(String problem, String remedy, boolean mayPass) {
            super(problem);
            this.remedy = remedy;
            this.mayPass = mayPass;
        }
    }
}
