package dev.kiln.net.internal.sockets;

import java.net.InetAddress;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** Bounds the handshakes that are under way, each of which has a thread, so that no one subscriber takes them all. */
final class HandshakeQuota {
    private static final int MOST = 256;
    private static final int MOST_OF_A_NETWORK = 8;
    /** An IPv6 subscriber has all the addresses that start with the same 8 bytes. */
    private static final int NETWORK_BYTES = 8;

    private final List<Long> networks = new ArrayList<>();

    /** Counts a handshake if there is room for it, and says whether there was. */
    boolean take(InetAddress from) {
        Long network = networkOf(from);
        return networks.size() < MOST
                && Collections.frequency(networks, network) < MOST_OF_A_NETWORK
                && networks.add(network);
    }

    void release(InetAddress from) {
        networks.remove(networkOf(from));
    }

    private static Long networkOf(InetAddress address) {
        return ByteBuffer.wrap(Arrays.copyOf(address.getAddress(), NETWORK_BYTES))
                .getLong();
    }
}
