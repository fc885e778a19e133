package dev.kiln.ship.web;

import static java.net.HttpURLConnection.HTTP_BAD_METHOD;
import static java.net.HttpURLConnection.HTTP_FORBIDDEN;
import static java.net.HttpURLConnection.HTTP_NOT_FOUND;
import static java.net.HttpURLConnection.HTTP_OK;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.kiln.ship.ShipException;
import java.io.IOException;
import java.io.InputStream;
import java.net.BindException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.Stream;

/** Serves a shipped game to this machine alone, and sends its page the edits that {@code kiln watch} makes. */
public final class WebServer implements AutoCloseable {
    private static final String LOOPBACK = "127.0.0.1";
    private static final String LIVE = "/live";
    private static final int LAST_PORT = 65_535;
    private static final int NO_BODY = -1;

    private final HttpServer server;
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final Path site;
    private final WatchedPacks packs;

    private WebServer(HttpServer server, Path site, WatchedPacks packs) {
        this.server = server;
        this.site = site;
        this.packs = packs;
    }

    /**
     * @param site what {@link WebPackager} wrote
     * @param watchedPacks the packs beside which {@code kiln watch} keeps its edits
     * @param port 0 takes any that is free
     */
    public static WebServer start(Path site, List<Path> watchedPacks, int port) throws IOException, ShipException {
        if (port < 0 || port > LAST_PORT) {
            throw new ShipException("there is no port " + port + "; give 1 to " + LAST_PORT + ", or 0 for any");
        }
        WatchedPacks packs = new WatchedPacks(watchedPacks);
        HttpServer http;
        try {
            http = HttpServer.create(new InetSocketAddress(InetAddress.getByName(LOOPBACK), port), 0);
        } catch (BindException e) {
            throw new ShipException(
                    "port " + port + " cannot be used (" + e.getMessage() + "); give another with -Dkiln.port", e);
        }
        WebServer server = new WebServer(http, site, packs);
        http.createContext("/", server::answer);
        http.setExecutor(server.threads);
        http.start();
        return server;
    }

    /** The page's address. */
    public URI uri() {
        return URI.create("http://" + LOOPBACK + ":" + server.getAddress().getPort() + "/");
    }

    private void answer(HttpExchange exchange) throws IOException {
        try (exchange) {
            String path = Objects.requireNonNullElse(exchange.getRequestURI().getPath(), "");
            String host =
                    Objects.requireNonNullElse(exchange.getRequestHeaders().getFirst("Host"), "");
            exchange.getResponseHeaders().set("Cache-Control", "no-store");
            // A site can point a name of its own at this machine, and its pages could then read the game.
            if (!host.matches("(127\\.0\\.0\\.1|localhost)(:\\d+)?")) {
                exchange.sendResponseHeaders(HTTP_FORBIDDEN, NO_BODY);
            } else if (!exchange.getRequestMethod().equals("GET")) {
                exchange.sendResponseHeaders(HTTP_BAD_METHOD, NO_BODY);
            } else if (path.equals("/") || path.equals("/index.html")) {
                send(exchange, "text/html; charset=utf-8", livePage().getBytes(UTF_8));
            } else if (path.equals(LIVE)) {
                exchange.getResponseHeaders().set("Content-Type", "text/event-stream");
                exchange.sendResponseHeaders(HTTP_OK, 0);
                packs.report(exchange.getResponseBody());
            } else {
                sendFile(
                        exchange,
                        path.startsWith(LIVE + "/") ? packs.file(path.substring(LIVE.length() + 1)) : find(path));
            }
        }
    }

    /** A request is compared with the files that there are, and never made into a path. */
    private Optional<Path> find(String path) throws IOException {
        try (Stream<Path> files = Files.list(site)) {
            return files.filter(file -> path.equals("/" + file.getFileName())).findFirst();
        }
    }

    private String livePage() throws IOException {
        try (InputStream script = Objects.requireNonNull(WebServer.class.getResourceAsStream("live.js"))) {
            return Files.readString(site.resolve("index.html"))
                    .replace("</head>", "<script>\n" + new String(script.readAllBytes(), UTF_8) + "</script>\n</head>");
        }
    }

    /** Reads the file at once, since Windows lets no bake replace a file that is open. */
    private static void sendFile(HttpExchange exchange, Optional<Path> file) throws IOException {
        try {
            Path found = file.orElseThrow(
                    () -> new NoSuchFileException(exchange.getRequestURI().getPath()));
            String type = found.toString().endsWith(".png") ? "image/png" : "application/octet-stream";
            send(exchange, type, Files.readAllBytes(found));
        } catch (NoSuchFileException e) {
            exchange.sendResponseHeaders(HTTP_NOT_FOUND, NO_BODY);
        }
    }

    private static void send(HttpExchange exchange, String type, byte[] body) throws IOException {
        exchange.getResponseHeaders().set("Content-Type", type);
        exchange.sendResponseHeaders(HTTP_OK, body.length);
        exchange.getResponseBody().write(body);
    }

    @Override
    public void close() {
        threads.shutdownNow();
        server.stop(0);
    }
}
