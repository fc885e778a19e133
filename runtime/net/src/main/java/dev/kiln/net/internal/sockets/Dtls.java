package dev.kiln.net.internal.sockets;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.security.SecureRandom;
import java.util.function.Function;
import org.bouncycastle.tls.CipherSuite;
import org.bouncycastle.tls.DTLSClientProtocol;
import org.bouncycastle.tls.DTLSRequest;
import org.bouncycastle.tls.DTLSServerProtocol;
import org.bouncycastle.tls.DTLSTransport;
import org.bouncycastle.tls.DTLSVerifier;
import org.bouncycastle.tls.DatagramTransport;
import org.bouncycastle.tls.PSKTlsClient;
import org.bouncycastle.tls.PSKTlsServer;
import org.bouncycastle.tls.ProtocolVersion;
import org.bouncycastle.tls.TlsPSKIdentityManager;
import org.bouncycastle.tls.crypto.TlsCrypto;
import org.bouncycastle.tls.crypto.impl.bc.BcTlsCrypto;
import org.jspecify.annotations.Nullable;

/**
 * The handshakes of DTLS 1.2 (RFC 6347) with one suite of RFC 7905. An invite's code is the pre-shared key, so both ends
 * prove that they know it, and no certificate is needed. The keys come from an ephemeral exchange, so another holder of
 * the code learns nothing by listening.
 */
final class Dtls {
    private static final int SUITE = CipherSuite.TLS_ECDHE_PSK_WITH_CHACHA20_POLY1305_SHA256;
    private static final int RESEND_MILLIS = 250;
    private static final int TIMEOUT_MILLIS = 8000;
    private static final int LARGEST_HANDSHAKE_MESSAGE = 2048;

    private final TlsCrypto crypto = new BcTlsCrypto(new SecureRandom());

    /** Hands out and checks cookies, which prove that a client can receive at its address. */
    DTLSVerifier newVerifier() {
        return new DTLSVerifier(crypto);
    }

    /** Waits until the handshake is over. */
    DTLSTransport connect(DatagramTransport datagrams, String identity, String key) throws IOException {
        var client = new PSKTlsClient(crypto, identity.getBytes(US_ASCII), key.getBytes(US_ASCII)) {
            @Override
            protected ProtocolVersion[] getSupportedVersions() {
                return ProtocolVersion.DTLSv12.only();
            }

            @Override
            protected int[] getSupportedCipherSuites() {
                return new int[] {SUITE};
            }

            @Override
            public boolean allowRecordPacking() {
                return true;
            }

            @Override
            public int getHandshakeResendTimeMillis() {
                return RESEND_MILLIS;
            }

            @Override
            public int getHandshakeTimeoutMillis() {
                return TIMEOUT_MILLIS;
            }
        };
        return new DTLSClientProtocol().connect(client, datagrams);
    }

    /** Waits until the handshake is over. {@code keys} gives the key of an identity, or null. */
    DTLSTransport accept(DatagramTransport datagrams, DTLSRequest request, Function<String, @Nullable String> keys)
            throws IOException {
        var identities = new TlsPSKIdentityManager() {
            @Override
            public byte @Nullable [] getHint() {
                return null;
            }

            @Override
            public byte @Nullable [] getPSK(byte[] identity) {
                String key = keys.apply(new String(identity, US_ASCII));
                return key == null ? null : key.getBytes(US_ASCII);
            }
        };
        var server = new PSKTlsServer(crypto, identities) {
            @Override
            protected ProtocolVersion[] getSupportedVersions() {
                return ProtocolVersion.DTLSv12.only();
            }

            @Override
            protected int[] getSupportedCipherSuites() {
                return new int[] {SUITE};
            }

            @Override
            public boolean allowRecordPacking() {
                return true;
            }

            @Override
            public int getHandshakeResendTimeMillis() {
                return RESEND_MILLIS;
            }

            @Override
            public int getHandshakeTimeoutMillis() {
                return TIMEOUT_MILLIS;
            }

            @Override
            public int getMaxHandshakeMessageSize() {
                return LARGEST_HANDSHAKE_MESSAGE;
            }
        };
        return new DTLSServerProtocol().accept(server, datagrams, request);
    }
}
