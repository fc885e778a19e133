package dev.kiln.net.internal.rollback;

import dev.kiln.net.internal.wire.BitReader;
import dev.kiln.net.internal.wire.BitWriter;
import dev.kiln.net.internal.wire.ClientPacket;
import dev.kiln.net.internal.wire.InputLog;
import dev.kiln.net.internal.wire.MalformedException;
import dev.kiln.net.internal.wire.Notice;
import dev.kiln.net.internal.wire.Protocol;
import dev.kiln.net.internal.wire.ServerPacket;
import java.util.Arrays;
import java.util.function.LongSupplier;

/**
 * What a client knows of each step's inputs, and what it guesses. What the server has sent is final. Beyond it, the player's
 * own inputs are taken to arrive in time, and the others are taken to go on as they last did.
 */
public final class Prediction {
    private static final long NO_HASH = Long.MIN_VALUE;

    private final MatchTimeline timeline;
    private final LongSupplier input;
    private final ServerPacket incoming = new ServerPacket();
    private final ClientPacket outgoing = new ClientPacket();
    private final InputLog unpacked;

    private final InputLog known;
    private final long[] knownHashes = new long[InputLog.CAPACITY];
    /** The first step that is not known. */
    private int received;
    /** The first step whose hash has not been seen to agree. */
    private int verified;

    private int serverSteps;

    private int player = Protocol.SPECTATOR;
    private final long[] own = new long[InputLog.CAPACITY];
    private int ownEnd;
    /** The first of its own inputs that the server may lack. */
    private int acknowledged;

    public Prediction(MatchTimeline timeline, LongSupplier input) {
        this.timeline = timeline;
        this.input = input;
        unpacked = new InputLog(timeline.format.players());
        known = new InputLog(timeline.format.players());
    }

    public void start(Checkpoint checkpoint, int seat) {
        timeline.jumpTo(checkpoint);
        player = seat;
        received = checkpoint.steps();
        verified = received;
        serverSteps = received;
        ownEnd = received;
        acknowledged = received;
        known.copy(received - 1, checkpoint.inputs(), received - 1);
        input.getAsLong();
    }

    public int received() {
        return received;
    }

    /** The most that any packet has said that the server has run. */
    public int serverSteps() {
        return serverSteps;
    }

    public void read(BitReader in) throws MalformedException {
        incoming.read(in, timeline.format.codec(), unpacked);
        serverSteps = Math.max(serverSteps, incoming.steps);
        acknowledged = Math.max(acknowledged, incoming.acknowledged);
        boolean fits = incoming.end - timeline.confirmed() < InputLog.CAPACITY;
        if (incoming.first <= received && incoming.end > received && fits) {
            for (; received < incoming.end; received++) {
                known.copy(received, unpacked, received);
                knownHashes[InputLog.index(received)] = NO_HASH;
            }
            knownHashes[InputLog.index(received - 1)] = incoming.hash;
        }
    }

    public void write(BitWriter out, int epoch) {
        outgoing.epoch = epoch;
        outgoing.received = received;
        outgoing.first = Math.min(Math.max(acknowledged, ownEnd - ClientPacket.MOST_INPUTS), ownEnd);
        outgoing.count = ownEnd - outgoing.first;
        for (int i = 0; i < outgoing.count; i++) {
            outgoing.inputs[i] = own[InputLog.index(outgoing.first + i)];
        }
        outgoing.write(out, timeline.format.codec());
    }

    /** Takes the player's input for all steps before this one that lack it, and says whether there were any. */
    public boolean sampleUpTo(int end) {
        boolean any = player != Protocol.SPECTATOR && ownEnd < end;
        for (; any && ownEnd < end; ownEnd++) {
            own[InputLog.index(ownEnd)] = input.getAsLong();
        }
        return any;
    }

    /** The first step that was run with other inputs than the server's, or -1. */
    public int firstMistake() {
        for (int step = timeline.confirmed(); step < Math.min(received, timeline.steps()); step++) {
            if (!known.matches(step, timeline.inputs, step)) {
                return step;
            }
        }
        return -1;
    }

    /** Runs the next step on the best that is known. */
    public void advance() {
        int step = timeline.steps();
        timeline.inputs.copy(step, known, Math.min(step, received - 1));
        if (step >= received
                && player != Protocol.SPECTATOR
                && (timeline.inputs.roster(step) & InputLog.connectedBit(player)) != 0) {
            timeline.inputs.input(step, player, own[InputLog.index(step)]);
        }
        timeline.advance();
    }

    /** Confirms the steps that were run as the server ran them. Returns false if a hash differs from the server's. */
    public boolean confirm() {
        while (timeline.confirmed() < Math.min(received, timeline.steps())) {
            long expected = knownHashes[InputLog.index(timeline.confirmed())];
            int hash = timeline.confirm();
            if (expected == hash) {
                verified = timeline.confirmed();
            } else if (expected != NO_HASH) {
                return false;
            }
        }
        return true;
    }

    /** The hashes among which the first wrong one lies. A packet carries only that of its last step. */
    public Notice.Hashes uncheckedHashes() {
        var hashes = new int[timeline.confirmed() - verified];
        Arrays.setAll(hashes, i -> timeline.hash(verified + i));
        return new Notice.Hashes(verified, hashes);
    }
}
