package dev.kiln.net.internal.server;

import dev.kiln.net.internal.rollback.MatchTimeline;
import dev.kiln.net.internal.wire.InputLog;
import dev.kiln.net.internal.wire.Notice;

/** Packs a match's states for its clients: one to start from, and one to explain a desync. */
final class CheckpointCache {
    private final MatchTimeline timeline;
    private byte[] recent = {};
    private int recentSteps;

    CheckpointCache(MatchTimeline timeline) {
        this.timeline = timeline;
    }

    /** One state serves for half a second, so no crowd of joiners makes the server pack more than two in a second. */
    void sendRecent(Peer peer) {
        if (recent.length == 0 || timeline.steps() - recentSteps > timeline.format.stepRate() / 2) {
            recentSteps = timeline.steps();
            recent = new Notice.State(timeline.checkpoint(recentSteps).encode(timeline.format)).encode();
        }
        peer.sendState(recent, recentSteps);
    }

    /** Finds the first of a client's hashes that differs, and adds the state after that step if it may and can. */
    Notice.Evidence evidence(Notice.Hashes theirs, boolean withState) {
        int step = theirs.first();
        boolean known = timeline.steps() - step < InputLog.CAPACITY;
        for (int i = 0; known && i < theirs.hashes().length - 1 && theirs.hashes()[i] == timeline.hash(step); i++) {
            step++;
        }
        if (!withState || !timeline.remembers(step + 1) || !timeline.isSendable(step + 1)) {
            return new Notice.Evidence(step, new byte[0]);
        }
        return new Notice.Evidence(step, timeline.checkpoint(step + 1).encode(timeline.format));
    }
}
