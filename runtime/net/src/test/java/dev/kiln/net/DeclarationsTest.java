package dev.kiln.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.kiln.net.internal.transport.Connection;
import dev.kiln.net.internal.wire.BitReader;
import dev.kiln.net.internal.wire.BitWriter;
import dev.kiln.net.internal.wire.InputCodec;
import dev.kiln.net.internal.wire.InputLog;
import dev.kiln.net.internal.wire.MalformedException;
import dev.kiln.net.internal.wire.ServerPacket;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Controls and invites. */
class DeclarationsTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "play.example.com:7777/K7QM-2XHD-9RTB-W4NE-501X",
                "  play.example.com/k7qm 2xhd 9rtb w4ne 5olx\r\n",
                "play.example.com:7777/K7QM–2XHD9RTBW4NE5OIX.",
                "https://example.com/game/index.html#play.example.com:7777/K7QM-2XHD-9RTB-W4NE-501X"
            })
    void anInviteIsReadAsPeoplePassItOn(String text) {
        assertThat(Invite.parse(text)).hasToString("play.example.com:7777/K7QM-2XHD-9RTB-W4NE-501X");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "K7QM-2XHD-9RTB-W4NE-5ZA7",
                "host:7777/K7QM-2XHD-9RTB-W4NE-5ZA",
                "host:7777/K7QM-2XHD-9RTB-W4NE-5ZAU",
                "host:7777/K7QM-2XHD-9RTB-W5NE-5ZA7",
                "host:99999/K7QM-2XHD-9RTB-W4NE-5ZA7",
                "user@host/K7QM-2XHD-9RTB-W4NE-5ZA7"
            })
    void aMistypedInviteIsRefused(String text) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Invite.parse(text))
                .withMessageContaining("invite");
    }

    @Test
    void anIpv6AddressStandsInBrackets() {
        assertThat(Invite.parse("[::1]:9/K7QM-2XHD-9RTB-W4NE-5ZA7").address()).isEqualTo("[::1]:9");
    }

    @Test
    void noPatternOfBitsIsOutsideAControlsRange() {
        assertThat(Pucks.X.decode(0x80)).isEqualTo(-1);
        assertThat(Pucks.GEAR.decode(-1)).isEqualTo(5);
        assertThat(Pucks.X.encode(1.7f)).isEqualTo(127);
        assertThat(Pucks.X.encode(Float.NaN)).isZero();
    }

    @Test
    void misusedControlsAreRefused() {
        var controls = new ControlSet();
        AxisControl first = controls.axis("First");
        IntStream.range(1, 8).forEach(i -> controls.axis("Axis" + i));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> controls.button("More"))
                .withMessageContaining("65 bits");

        PlayerInput input = Session.local(Pucks.rules(), 1, 1).input();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> input.set(first, 1))
                .withMessageContaining("First");
        assertThatIllegalArgumentException().isThrownBy(() -> input.set(Pucks.GEAR, 6));
        assertThatIllegalStateException().isThrownBy(() -> Pucks.CONTROLS.button("Late"));
    }

    /** Controls of 2 bits cost the most for their size. */
    @Test
    void theLargestInputsOfEightPlayersFitAPacketAndReadBack() throws MalformedException {
        var codec = new InputCodec(IntStream.generate(() -> 2).limit(32).toArray());
        var log = new InputLog(8);
        var random = new Random(1);
        for (int step = 0; step < 100; step++) {
            log.roster(step, step + 1);
            for (int player = 0; player < 8; player++) {
                log.input(step, player, step % 2 == 0 ? random.nextLong() | 0x5555555555555555L : 0);
            }
        }
        var packet = new ServerPacket();
        packet.steps = 100;
        var out = new BitWriter();
        // The longest header of a channel.
        out.write(0, 59);
        out.write(0, 64);
        packet.write(out, codec, log, new int[InputLog.CAPACITY]);
        assertThat(out.size()).isBetween(1000, Connection.LARGEST_PACKET);

        var in = new BitReader(out.toArray());
        in.read(59);
        in.read(64);
        var copy = new InputLog(8);
        var read = new ServerPacket();
        read.read(in, codec, copy);
        assertThat(IntStream.range(0, packet.end)).hasSize(read.end).allMatch(step -> copy.matches(step, log, step));
    }
}
