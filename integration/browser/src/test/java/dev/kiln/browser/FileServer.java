package dev.kiln.browser;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BiFunction;

/** The plainest of servers: no compression, no type but the page's, and the game far from the root. */
final class FileServer implements AutoCloseable {
    private static final String FOLDER = "/games/my game/v1/";

    /** The names that were asked for, and the bytes that were sent. */
    final List<String> requests = new CopyOnWriteArrayList<>();

    volatile long sent;

    /** What is sent in place of a file, given its name and bytes, which are null if there is none. Null gives 404. */
    volatile BiFunction<String, byte[], byte[]> fault = (name, bytes) -> bytes;

    private final HttpServer server;
    private final Path site;

    FileServer(Path site) throws IOException {
        this.site = site;
        server = HttpServer.create(new InetSocketAddress(InetAddress.getByName("127.0.0.1"), 0), 0);
        server.createContext(FOLDER, this::answer);
        server.start();
    }

    String address() {
        return "http://127.0.0.1:" + server.getAddress().getPort() + FOLDER.replace(" ", "%20");
    }

    private void answer(HttpExchange exchange) throws IOException {
        try (exchange) {
            String asked = exchange.getRequestURI().getPath().substring(FOLDER.length());
            String name = asked.isEmpty() ? "index.html" : asked;
            Path file = site.resolve(name);
            byte[] bytes = fault.apply(name, Files.exists(file) ? Files.readAllBytes(file) : null);
            requests.add(name);
            exchange.getResponseHeaders().set("Content-Type", name.endsWith(".html") ? "text/html" : "text/plain");
            exchange.sendResponseHeaders(bytes == null ? 404 : 200, bytes == null ? -1 : bytes.length);
            if (bytes != null) {
                sent += bytes.length;
                exchange.getResponseBody().write(bytes);
            }
        }
    }

    @Override
    public void close() {
        server.stop(0);
    }
}
