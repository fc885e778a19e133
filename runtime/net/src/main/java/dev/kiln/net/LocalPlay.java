package dev.kiln.net;

import dev.kiln.net.event.Message;
import dev.kiln.net.internal.wire.InputLog;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** Players at one machine, with no server. */
final class LocalPlay extends SessionDriver {
    private final PlayerInput[] inputs;
    private final @Nullable SyncTest test;
    private final Queue<Message> pendingMessages = new ArrayDeque<>();

    LocalPlay(Rules rules, int players, long seed, boolean testing) {
        super(rules.newTimeline(testing ? SyncTest.DEPTH + 1 : 1), 0);
        timeline.seed(seed);
        inputs = new PlayerInput[RangeCheck.check("the number of local players", players, 1, rules.players)];
        Arrays.setAll(inputs, player -> new PlayerInput(rules.controls));
        test = testing ? new SyncTest(rules, this) : null;
    }

    @Override
    void update(double seconds) {
        position = Math.min(position + seconds * timeline.format.stepRate(), timeline.steps() + MOST_STEPS_AT_ONCE);
        for (int due = stepsDue(); due > 0; due--) {
            advance();
        }
        for (int count = pendingMessages.size(); count > 0; count--) {
            messages.accept(pendingMessages.remove());
        }
    }

    private void advance() {
        int step = timeline.steps();
        int roster = 0;
        timeline.inputs.clear(step);
        for (int player = 0; player < inputs.length; player++) {
            roster |= InputLog.presentBit(player) | InputLog.connectedBit(player);
            timeline.inputs.input(step, player, inputs[player].take());
        }
        timeline.inputs.roster(step, roster);
        timeline.advance();
        if (test != null) {
            test.check();
        }
        if (test == null || timeline.steps() - timeline.confirmed() >= SyncTest.DEPTH) {
            timeline.confirm();
        }
    }

    @Override
    Session.State state() {
        return Session.State.PLAYING;
    }

    @Override
    int player() {
        return 0;
    }

    @Override
    PlayerInput input(int player) {
        return inputs[RangeCheck.check("a local player's number", player, 0, inputs.length - 1)];
    }

    @Override
    boolean isConnected(int player) {
        return player < inputs.length;
    }

    @Override
    boolean send(byte[] message) {
        return pendingMessages.add(new Message(0, message));
    }
}
