package dev.kiln.web.patch;

import dev.kiln.net.Match;
import dev.kiln.net.MatchOptions;
import dev.kiln.net.Rules;
import dev.kiln.net.Server;
import dev.kiln.net.ServerOptions;
import dev.kiln.net.internal.transport.Connection;
import java.util.Optional;
import org.teavm.jso.JSBody;

/**
 * Replaces the parts of {@code kiln-net} that need a JVM. With these in place, a game reaches none of its sockets or
 * their libraries.
 */
public final class Network {
    private Network() {}

    /**
     * Connects by WebSocket, with TLS unless the host is this machine. The invite's code goes in the first packet and
     * not in the URL, so no proxy logs it.
     */
    @Replaces("dev.kiln.net.internal.sockets.UdpClient")
    public static Connection connect(String host, int port, String identity, String key) {
        boolean loopback = host.equalsIgnoreCase("localhost") || host.equals("127.0.0.1") || host.equals("[::1]");
        return new PageSocket((loopback ? "ws://" : "wss://") + host + ":" + port + "/");
    }

    @Replaces("dev.kiln.net.Server")
    public static boolean isSupported() {
        return false;
    }

    @Replaces("dev.kiln.net.Server")
    public static Server start(ServerOptions options) {
        throw cannotHost();
    }

    // This and the next methods are replaced because the compiler follows calls to them, even though no server is ever
    // made.

    @Replaces("dev.kiln.net.Server")
    public static Match open(Server server, Rules rules) {
        throw cannotHost();
    }

    @Replaces("dev.kiln.net.Server")
    public static Match open(Server server, Rules rules, MatchOptions options) {
        throw cannotHost();
    }

    @Replaces("dev.kiln.net.Server")
    public static int port(Server server) {
        throw cannotHost();
    }

    @Replaces("dev.kiln.net.Server")
    public static void close(Server server) {
        throw cannotHost();
    }

    private static UnsupportedOperationException cannotHost() {
        return new UnsupportedOperationException("a browser cannot host a match; ask Server.isSupported() first");
    }

    @Replaces("dev.kiln.net.Invite")
    public static Optional<String> given() {
        return Optional.of(fragment()).filter(text -> !text.isEmpty());
    }

    @JSBody(script = """
            var text = location.hash.substring(1);
            try { return decodeURIComponent(text); } catch (malformed) { return text; }
            """)
    private static native String fragment();
}
