package dev.kiln.examples.ember;

import dev.kiln.examples.ember.rules.Ball;
import dev.kiln.examples.ember.rules.Cue;
import dev.kiln.examples.ember.rules.Run;
import dev.kiln.examples.ember.rules.Section;
import dev.kiln.world.Body;
import dev.kiln.world.Snapshot;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Finds a way through a course by trying moves and going back to snapshots. It may change its buttons only every so many
 * updates, as a stand-in for a person's timing, and it may not lean on a halo or be held up by a wall.
 */
final class Bot {
    static final float STEP = 1 / 60f;

    enum Move {
        ROLL,
        JUMP,
        DIVE
    }

    private record Place(int depth, int x, int y, int fall, boolean holding) {}

    final Run run;

    private final int updatesPerMove;
    private final List<Snapshot> snapshots = new ArrayList<>();
    private final Set<Place> tried = new HashSet<>();
    private boolean hurt;

    Bot(Section runway, int updatesPerMove) {
        this.updatesPerMove = updatesPerMove;
        run = new Run(runway, (cue, x, y) -> hurt |= cue == Cue.MELT);
    }

    /** Moves that reach the ground beyond this distance, or none if there is no way. It leaves the run as it was. */
    List<Move> plan(Move previous, float metres) {
        Snapshot before = run.world().snapshot();
        List<Move> moves = new ArrayList<>();
        tried.clear();
        search(previous, metres, moves);
        run.world().restore(before);
        return moves;
    }

    private boolean search(Move previous, float metres, List<Move> moves) {
        Ball ball = run.ball();
        if (run.metres() >= metres && ball.isGrounded()) {
            return true;
        }
        int depth = moves.size();
        int fall = Math.round(run.world().get(ball.id(), Body.VELOCITY.y()));
        if (!tried.add(
                new Place(depth, Math.round(run.metres()), Math.round(ball.y() * 5), fall, previous == Move.JUMP))) {
            return false;
        }
        if (snapshots.size() == depth) {
            snapshots.add(new Snapshot());
        }
        Snapshot here = run.world().snapshot(snapshots.get(depth));
        for (Move move : Move.values()) {
            moves.add(move);
            if (play(previous, move) && search(move, metres, moves)) {
                return true;
            }
            moves.remove(depth);
            run.world().restore(here);
        }
        return false;
    }

    /** Makes one move, and says whether it went well. */
    boolean play(Move previous, Move move) {
        Ball ball = run.ball();
        ball.hold(move == Move.JUMP);
        if (move == Move.JUMP && previous != Move.JUMP) {
            ball.jump();
        } else if (move == Move.DIVE) {
            ball.dive();
        }
        hurt = false;
        for (int i = 0; i < updatesPerMove; i++) {
            run.step(STEP);
            hurt |= ball.isOut() || run.world().get(ball.id(), Body.VELOCITY.x()) < Ball.SPEED / 3;
        }
        return !hurt;
    }
}
