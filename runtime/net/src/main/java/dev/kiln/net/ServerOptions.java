package dev.kiln.net;

import org.jspecify.annotations.Nullable;

/** Where a server listens. It is immutable; each call gives a new one. */
public final class ServerOptions {
    static final int DEFAULT_PORT = 7777;

    private static final String LOOPBACK = "127.0.0.1";

    final String address;
    final String webSocketAddress;
    final int port;
    final @Nullable String name;

    private ServerOptions(String address, String webSocketAddress, int port, @Nullable String name) {
        this.address = address;
        this.webSocketAddress = webSocketAddress;
        this.port = port;
        this.name = name;
    }

    /** Port 7777 on loopback, where no other machine can reach it. */
    public static ServerOptions defaults() {
        return new ServerOptions(LOOPBACK, LOOPBACK, DEFAULT_PORT, null);
    }

    /** The local address for UDP; {@code "0.0.0.0"} is all of them. */
    public ServerOptions address(String local) {
        return new ServerOptions(local, webSocketAddress, port, name);
    }

    /**
     * The local address for WebSocket, if the proxy that adds TLS is on another machine. Up to that proxy the traffic,
     * codes too, is not encrypted, so give only an address on a private network.
     */
    public ServerOptions webSocketAddress(String local) {
        return new ServerOptions(address, local, port, name);
    }

    /** The port for both UDP and WebSocket, or 0 for any that is free. */
    public ServerOptions port(int number) {
        return new ServerOptions(address, webSocketAddress, RangeCheck.check("a port", number, 0, 65_535), name);
    }

    /** What invites call the server, such as {@code "play.example.com"}. Otherwise they hold its local address. */
    public ServerOptions name(String host) {
        if (!host.matches(Invite.HOST)) {
            throw new IllegalArgumentException("'" + host + "' cannot be a server's name; give a host name or an"
                    + " address, with no port, and put an IPv6 address in square brackets");
        }
        return new ServerOptions(address, webSocketAddress, port, host);
    }
}
