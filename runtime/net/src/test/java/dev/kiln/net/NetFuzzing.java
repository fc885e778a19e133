package dev.kiln.net;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kiln.net.event.Disconnect;
import dev.kiln.net.internal.rollback.ReplayWriter;
import dev.kiln.net.internal.transport.Connection;
import dev.kiln.net.internal.transport.Pipe;
import dev.kiln.net.internal.wire.AccessCode;
import dev.kiln.testing.fuzz.Subject;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Map;
import java.util.Random;

/**
 * Both sides of a short match with a chat and a desync, its recording, and an invite. A side is its packets, each after
 * 16 bits of length, where a length of 0 stands for the end of a frame.
 */
public final class NetFuzzing implements Subject {
    private static final int FRAMES = 16;
    private static final MatchOptions OPTIONS = MatchOptions.defaults().history(4);

    private final Rules rules =
            Rules.of("1", Pucks.CONTROLS, step -> new Pucks(step, 0)).players(2);

    @Override
    public Map<String, byte[]> samples(Path folder) {
        var network = new SimulatedNetwork(1);
        Match match = network.open(rules, OPTIONS);
        match.onDesync(desync -> {});
        match.startRecording();
        Connection server = network.dial();
        var near = new Pipe();
        Pipe far = near.otherEnd();
        Session session = client(match.invite(), near, network);
        session.send("hello");
        var up = new ByteArrayOutputStream();
        var down = new ByteArrayOutputStream();
        for (int frame = 0; frame < FRAMES; frame++) {
            session.input().set(Pucks.X, frame / 20f).set(Pucks.KICK, frame == 6);
            if (frame == 8) {
                match.read(world -> world.spawn(Pucks.BALL));
            }
            session.update(Table.FRAME);
            pass(far, server, up);
            network.advance(Table.FRAME);
            pass(server, far, down);
        }
        match.close();
        pass(server, far, down);
        return Map.of(
                "client", up.toByteArray(),
                "server", down.toByteArray(),
                "recording", match.recording(),
                "invite", match.invite().toString().getBytes(UTF_8));
    }

    @Override
    public byte[] mend(String name, byte[] bytes) {
        if (name.equals("recording") && bytes.length >= Integer.BYTES) {
            ByteBuffer.wrap(bytes).putInt(bytes.length - Integer.BYTES, ReplayWriter.checksum(bytes));
        }
        return bytes;
    }

    @Override
    public boolean accepts(String name, byte[] bytes) {
        return switch (name) {
            case "client" -> serverAccepts(ByteBuffer.wrap(bytes));
            case "server" -> clientAccepts(ByteBuffer.wrap(bytes));
            case "recording" -> plays(bytes);
            default -> isInvite(new String(bytes, UTF_8));
        };
    }

    private boolean serverAccepts(ByteBuffer packets) {
        var network = new SimulatedNetwork(1);
        Match match = network.open(rules, OPTIONS);
        match.onDesync(desync -> {});
        match.onFailure(fault -> {
            throw new IllegalStateException("a client has ended the match", fault);
        });
        Connection server = network.dial();
        for (int frame = 0; frame < FRAMES; frame++) {
            feed(packets, server);
            network.advance(Table.FRAME);
        }
        return match.isConnected(0);
    }

    private boolean clientAccepts(ByteBuffer packets) {
        var network = new SimulatedNetwork(1);
        var near = new Pipe();
        Session session = client(new Invite("a", 1, AccessCode.random(new Random(1))), near, network);
        for (int frame = 0; frame <= FRAMES; frame++) {
            session.update(Table.FRAME);
            network.advance(Table.FRAME);
            feed(packets, near.otherEnd());
        }
        session.update(Table.FRAME);
        return session.disconnect()
                .filter(end -> end.reason() == Disconnect.Reason.MATCH_ENDED)
                .isPresent();
    }

    private boolean plays(byte[] recording) {
        Session session;
        try {
            session = Session.replay(rules, recording);
        } catch (IllegalArgumentException refusal) {
            return false;
        }
        session.onDesync(desync -> {});
        session.update(0.5);
        return true;
    }

    private static boolean isInvite(String text) {
        Invite invite;
        try {
            invite = Invite.parse(text);
        } catch (IllegalArgumentException refusal) {
            return false;
        }
        return Invite.parse(invite.toString()).equals(invite);
    }

    private Session client(Invite invite, Connection line, SimulatedNetwork clock) {
        var session = new Session(
                new Client(rules, invite, SessionOptions.defaults(), to -> line, clock::now, new Random(1)));
        session.onDesync(desync -> {});
        return session;
    }

    private static void pass(Connection from, Connection to, ByteArrayOutputStream log) {
        var packet = new byte[Connection.LARGEST_PACKET];
        for (int length; (length = from.receive(packet)) >= 0; ) {
            to.send(packet, length);
            log.writeBytes(ByteBuffer.allocate(2).putShort((short) length).array());
            log.write(packet, 0, length);
        }
        log.writeBytes(new byte[2]);
    }

    private static void feed(ByteBuffer packets, Connection to) {
        for (int length; packets.remaining() >= 2 && (length = packets.getChar()) > 0; ) {
            var packet = new byte[Math.min(length, packets.remaining())];
            packets.get(packet);
            to.send(packet, packet.length);
        }
    }
}
