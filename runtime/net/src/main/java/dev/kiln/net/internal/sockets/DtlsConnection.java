package dev.kiln.net.internal.sockets;

import dev.kiln.net.internal.transport.Connection;
import dev.kiln.net.internal.transport.PacketQueue;
import java.io.IOException;
import org.bouncycastle.tls.ContentType;
import org.bouncycastle.tls.DTLSTransport;
import org.bouncycastle.tls.TlsUtils;
import org.jspecify.annotations.Nullable;

/**
 * Packets as DTLS records. A datagram is authenticated as soon as it is delivered, so forged and replayed ones never
 * take a place in the queue or count against the real peer's rate.
 */
final class DtlsConnection implements Connection {
    // A record's header.
    private static final int TYPE = 0;
    private static final int EPOCH = 3;
    private static final int LENGTH = 11;
    private static final int HEADER_BYTES = 13;
    private static final int TAG_BYTES = 16;

    final Datagrams datagrams;

    private final PacketQueue packets = new PacketQueue();
    private final byte[] plain = new byte[Datagrams.LARGEST];
    private volatile @Nullable DTLSTransport records;
    private volatile @Nullable Failure failure;
    /** Once a packet has come, the other end is known to be done with the handshake. */
    private boolean settled;

    DtlsConnection(Datagrams datagrams) {
        this.datagrams = datagrams;
    }

    /** The handshake's thread ends with this or with {@link #fail}. */
    void open(DTLSTransport established) {
        datagrams.stopWaiting();
        records = established;
    }

    void fail(Failure cause) {
        if (failure == null) {
            failure = cause;
        }
        datagrams.close();
    }

    void deliver(byte[] datagram, int length) {
        DTLSTransport open = records;
        if (open == null) {
            datagrams.add(datagram, length);
        } else if (isWellFormed(datagram, length)) {
            datagrams.add(datagram, length);
            while (isOpen() && !datagrams.isEmpty()) {
                decrypt(open);
            }
        }
    }

    /** Keeps from the library what it would act on, or end the connection over, without authenticating it. */
    private boolean isWellFormed(byte[] datagram, int length) {
        int at = 0;
        while (at + HEADER_BYTES <= length) {
            int size = TlsUtils.readUint16(datagram, at + LENGTH);
            boolean sealed = TlsUtils.readUint16(datagram, at + EPOCH) == 1;
            boolean repeatsHandshake = datagram[at + TYPE] == ContentType.handshake
                    || datagram[at + TYPE] == ContentType.change_cipher_spec;
            if (sealed ? size <= TAG_BYTES : settled || !repeatsHandshake) {
                return false;
            }
            at += HEADER_BYTES + size;
        }
        return at == length;
    }

    private void decrypt(DTLSTransport open) {
        try {
            int length = open.receive(plain, 0, plain.length, 1);
            if (length >= 0) {
                settled = true;
                packets.add(plain, 0, length);
            }
        } catch (IOException e) {
            if (!(e instanceof Datagrams.Empty)) {
                fail(Failure.CLOSED);
            }
        }
    }

    @Override
    public boolean isOpen() {
        return records != null && !datagrams.isClosed();
    }

    @Override
    public void send(byte[] packet, int length) {
        DTLSTransport open = records;
        if (open != null && isOpen()) {
            try {
                open.send(packet, 0, length);
            } catch (IOException e) {
                fail(Failure.CLOSED);
            }
        }
    }

    @Override
    public int receive(byte[] into) {
        return packets.take(into);
    }

    @Override
    public @Nullable Failure failure() {
        return failure == null && records != null && datagrams.isClosed() ? Failure.CLOSED : failure;
    }

    @Override
    public void close() {
        fail(Failure.CLOSED);
    }
}
