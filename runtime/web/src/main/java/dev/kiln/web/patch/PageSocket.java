package dev.kiln.web.patch;

import dev.kiln.net.internal.transport.Connection;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.typedarrays.Int8Array;

/**
 * A WebSocket with one packet in each message. Like UDP, it drops packets that cannot be sent. If a hidden tab stops
 * reading, it drops the oldest that have arrived.
 */
final class PageSocket implements Connection {
    private static final int OPEN = 1;
    private static final int CLOSED = 3;

    /** There is only one message, because a browser does not tell a page why a connection failed. */
    private static final Failure FAILURE =
            new Failure(false, "no server answers there over WebSocket, or its certificate is bad");

    private final @Nullable JSObject socket;

    PageSocket(String url) {
        socket = open(url, LARGEST_PACKET);
    }

    @Override
    public boolean isOpen() {
        return socket != null && state(socket) == OPEN;
    }

    @Override
    public void send(byte[] packet, int length) {
        if (socket != null && isOpen()) {
            send(socket, Int8Array.copyFromJavaArray(Arrays.copyOf(packet, length)));
        }
    }

    @Override
    public int receive(byte[] into) {
        Int8Array packet = socket == null ? null : next(socket);
        if (packet == null) {
            return -1;
        }
        byte[] bytes = packet.copyToJavaArray();
        System.arraycopy(bytes, 0, into, 0, bytes.length);
        return bytes.length;
    }

    @Override
    public @Nullable Failure failure() {
        return socket == null || state(socket) == CLOSED ? FAILURE : null;
    }

    @Override
    public void close() {
        if (socket != null) {
            close(socket);
        }
    }

    /** Opens a socket, or returns null if the browser refuses the address. */
    @JSBody(
            params = {"url", "largest"},
            script = """
                    var socket;
                    try { socket = new WebSocket(url); } catch (refused) { return null; }
                    socket.binaryType = 'arraybuffer';
                    socket.packets = [];
                    socket.onmessage = function (message) {
                        if (message.data.byteLength <= largest && socket.packets.push(new Int8Array(message.data)) > 256) {
                            socket.packets.shift();
                        }
                    };
                    return socket;
                    """)
    private static native @Nullable JSObject open(String url, int largest);

    @JSBody(params = "socket", script = "return socket.readyState;")
    private static native int state(JSObject socket);

    @JSBody(
            params = {"socket", "packet"},
            script = "if (socket.bufferedAmount < 16384) { socket.send(packet); }")
    private static native void send(JSObject socket, Int8Array packet);

    @JSBody(params = "socket", script = "return socket.packets.shift() || null;")
    private static native @Nullable Int8Array next(JSObject socket);

    @JSBody(params = "socket", script = "socket.close();")
    private static native void close(JSObject socket);
}
