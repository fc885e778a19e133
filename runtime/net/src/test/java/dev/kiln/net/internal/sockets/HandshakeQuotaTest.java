package dev.kiln.net.internal.sockets;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.InetAddress;
import java.net.UnknownHostException;
import org.junit.jupiter.api.Test;

/** The addresses are of the ranges for documentation, and nothing is sent to them. */
class HandshakeQuotaTest {
    private final HandshakeQuota quota = new HandshakeQuota();

    @Test
    void the257thHandshakeWaitsUntilAnotherIsOver() throws UnknownHostException {
        for (int i = 0; i < 256; i++) {
            assertThat(quota.take(address("192.0.2." + i / 8))).isTrue();
        }
        assertThat(quota.take(address("192.0.2.200"))).isFalse();
        quota.release(address("192.0.2.0"));
        assertThat(quota.take(address("192.0.2.200"))).isTrue();
    }

    @Test
    void allAddressesOfAnIpv6SubscriberShareEight() throws UnknownHostException {
        for (int i = 1; i <= 9; i++) {
            assertThat(quota.take(address("2001:db8:0:1:" + i + "::1"))).isEqualTo(i <= 8);
        }
        assertThat(quota.take(address("2001:db8:0:2::1"))).isTrue();
    }

    private static InetAddress address(String literal) throws UnknownHostException {
        return InetAddress.getByName(literal);
    }
}
