package dev.kiln.net;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.net.internal.transport.Pipe;
import dev.kiln.net.internal.wire.Channel;
import dev.kiln.net.internal.wire.MalformedException;
import org.junit.jupiter.api.Test;

/** The rates in the manual, between two channels in memory. */
class ChannelRatesTest {
    private static final double TICK = 0.002;

    private final Pipe pipe = new Pipe();
    private final Channel client = Channel.toServer(pipe, 0);
    private final Channel server = Channel.toClient(pipe.otherEnd(), 0);

    @Test
    void aClientsPacketsPastThreeHundredInASecondAreDropped() {
        int[] read = {0};
        for (int i = 0; i < 301; i++) {
            client.beginInputs(0);
            client.sendInputs(0);
            server.receive(0, inputs -> read[0]++);
        }
        assertThat(read[0]).isEqualTo(300);
    }

    @Test
    void theLargestSnapshotTravelsAt440KilobytesASecond() throws MalformedException {
        server.post(new byte[4 << 20]);
        double now = 0;
        for (; client.take() == null && now < 20; now += TICK) {
            client.flush(now);
            server.receive(now, inputs -> {});
            server.flush(now);
            client.receive(now, inputs -> {});
        }
        assertThat((4 << 20) / now).isBetween(435_000.0, 445_000.0);
    }

    @Test
    void seventyKilobytesTravelBeforeAnyIsAcknowledged() throws MalformedException {
        server.post(new byte[70_400]);
        server.post(new byte[1]);
        int arrived = 0;
        for (double now = 0; now < 3; now += TICK) {
            server.flush(now);
            client.receive(now, inputs -> {});
            for (byte[] notice; (notice = client.take()) != null; ) {
                arrived += notice.length;
            }
        }
        assertThat(arrived).isEqualTo(70_400);
    }

    @Test
    void smallInputsAreHeldTo7500BytesASecond() {
        sendInputsForAMinute(40);
        assertThat(client.bytesSent() / 60).isBetween(7450L, 7550L);
    }

    @Test
    void largeInputsStillGoTwentyTimesASecond() {
        assertThat(sendInputsForAMinute(1000) / 60).isEqualTo(20);
    }

    /** Offers a packet at each of 120 steps a second, and returns how many were sent. */
    private int sendInputsForAMinute(int size) {
        int sent = 0;
        for (int step = 0; step < 60 * 120; step++) {
            double now = step / 120.0;
            if (client.maySendInputs(now)) {
                client.beginInputs(now).bytes(new byte[size]);
                client.sendInputs(now);
                sent++;
            }
        }
        return sent;
    }
}
