package dev.kiln.net;

import dev.kiln.net.event.Desync;
import dev.kiln.net.event.Disconnect;
import dev.kiln.net.event.Disconnect.Reason;
import dev.kiln.net.internal.rollback.Checkpoint;
import dev.kiln.net.internal.rollback.ReplayWriter;
import dev.kiln.net.internal.wire.BitReader;
import dev.kiln.net.internal.wire.GameId;
import dev.kiln.net.internal.wire.InputLog;
import dev.kiln.net.internal.wire.MalformedException;
import dev.kiln.net.internal.wire.Protocol;
import java.nio.ByteBuffer;

/** Plays what a {@link ReplayWriter} wrote. */
final class ReplayPlayer extends SessionDriver {
    private static final String DAMAGED = "the recording is damaged: ";

    private final BitReader in;
    private final PlayerInput unused;
    private boolean agrees = true;

    ReplayPlayer(Rules rules, byte[] recording) {
        super(rules.newTimeline(1), 0);
        unused = new PlayerInput(rules.controls);
        in = new BitReader(recording.clone());
        try {
            readHeader(recording);
        } catch (MalformedException e) {
            throw new IllegalArgumentException(DAMAGED + e.getMessage(), e);
        }
    }

    private void readHeader(byte[] recording) throws MalformedException {
        if (recording.length < 2 * Integer.BYTES || in.readInt(Integer.SIZE) != ReplayWriter.SIGNATURE) {
            throw new IllegalArgumentException("the bytes are no recording; pass what recording() gave");
        }
        if (ByteBuffer.wrap(recording).getInt(recording.length - Integer.BYTES) != ReplayWriter.checksum(recording)) {
            throw new MalformedException("its checksum is wrong");
        }
        String mismatch = in.readInt(16) != Protocol.VERSION
                ? "the recording was made with another version of Kiln"
                : GameId.read(in).mismatch("the recording", timeline.id);
        if (mismatch != null) {
            throw new IllegalArgumentException(mismatch + "; play it with the build that made it");
        }
        if (in.readInt(2) != ReplayWriter.CHECKPOINT) {
            throw new MalformedException("it has no start");
        }
        readCheckpoint();
    }

    @Override
    void update(double seconds) {
        position = Math.min(position + seconds * timeline.format.stepRate(), timeline.steps() + MOST_STEPS_AT_ONCE);
        try {
            while (ending == null && stepsDue() > 0) {
                switch (in.readInt(2)) {
                    case ReplayWriter.STEP -> readStep();
                    case ReplayWriter.CHECKPOINT -> readCheckpoint();
                    case ReplayWriter.END -> end(new Disconnect(Reason.MATCH_ENDED, "the recording is at its end"));
                    default -> throw new MalformedException("an entry is of no kind");
                }
            }
        } catch (MalformedException e) {
            end(new Disconnect(Reason.PROTOCOL_ERROR, DAMAGED + e.getMessage()));
        }
    }

    private void readCheckpoint() throws MalformedException {
        timeline.jumpTo(Checkpoint.decode(in.bytes(Protocol.LARGEST_NOTICE), timeline.format, timeline.world));
        position = timeline.steps();
        agrees = true;
    }

    private void readStep() throws MalformedException {
        int step = timeline.steps();
        timeline.format.codec().readStep(in, timeline.inputs, step, false);
        int recorded = in.readInt(Integer.SIZE);
        timeline.advance();
        if (timeline.confirm() != recorded && agrees) {
            agrees = false;
            desyncs.accept(new Desync(Session.SPECTATOR, step, "the world is not as it was when this was recorded"));
        }
    }

    @Override
    Session.State state() {
        return Session.State.PLAYING;
    }

    @Override
    int player() {
        return Session.SPECTATOR;
    }

    @Override
    PlayerInput input(int player) {
        return unused;
    }

    @Override
    boolean isConnected(int player) {
        return (timeline.inputs.roster(timeline.steps() - 1) & InputLog.connectedBit(player)) != 0;
    }

    @Override
    boolean send(byte[] message) {
        return false;
    }
}
