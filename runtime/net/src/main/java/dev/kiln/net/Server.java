package dev.kiln.net;

import dev.kiln.net.internal.server.MatchRegistry;
import dev.kiln.net.internal.sockets.Sockets;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.security.SecureRandom;

/**
 * Holds matches, on one thread of its own, until it is closed. It needs no display, so it runs alone or inside the game
 * of a player who hosts. Servers share nothing: to use more cores or machines, start more, each on its own port.
 *
 * <pre>{@code
 * Server server = Server.start(ServerOptions.defaults().address("0.0.0.0"));
 * Invite invite = server.open(rules).invite();
 * }</pre>
 */
public final class Server implements AutoCloseable {
    private static final int TICK_MILLIS = 2;

    private final MatchRegistry registry = new MatchRegistry(new SecureRandom());
    private final Sockets sockets;
    private final String host;
    private final Thread thread = new Thread(this::run, "kiln-server");
    private volatile boolean closing;

    private Server(ServerOptions options) throws IOException {
        sockets =
                Sockets.open(options.address, options.webSocketAddress, options.port, registry::key, registry::accept);
        host = options.name != null ? options.name : sockets.host();
    }

    /** Whether a server can be started here. In a browser it cannot. */
    public static boolean isSupported() {
        return true;
    }

    /**
     * Starts to listen. The process lives until the server is closed.
     *
     * @throws UncheckedIOException if it cannot, as when the port is taken
     */
    public static Server start(ServerOptions options) {
        try {
            var server = new Server(options);
            server.thread.setDaemon(false);
            server.thread.start();
            return server;
        } catch (IOException e) {
            throw new UncheckedIOException(
                    "cannot listen on " + options.address + ":" + options.port + " (" + e.getMessage()
                            + "); give another port, or an address of this machine",
                    e);
        }
    }

    /** Opens a match with the default options. */
    public Match open(Rules rules) {
        return open(rules, MatchOptions.defaults());
    }

    /** Opens a match. Its simulation is made on the calling thread, and then runs on the server's. */
    public Match open(Rules rules, MatchOptions options) {
        return new Match(registry, host, sockets.port(), rules, options);
    }

    /** The port that it listens on. */
    public int port() {
        return sockets.port();
    }

    private void run() {
        long start = System.nanoTime();
        try {
            for (boolean done = false; !done; ) {
                sockets.await(TICK_MILLIS);
                synchronized (registry) {
                    double now = (System.nanoTime() - start) / 1e9;
                    sockets.read(now);
                    // Packets wake the thread far more often than the matches need.
                    if (now - registry.now() >= TICK_MILLIS / 1000.0) {
                        registry.update(now);
                    }
                    done = closing && registry.hasClosedAll();
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException("the server's socket has failed", e);
        } finally {
            synchronized (registry) {
                registry.close();
                sockets.close();
            }
        }
    }

    /** Ends all matches, tells their players, and frees the port. That takes up to a second. */
    @Override
    public void close() {
        synchronized (registry) {
            registry.close();
            closing = true;
        }
        try {
            // From a handler, the thread would wait for itself.
            if (!Thread.holdsLock(registry)) {
                thread.join();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
