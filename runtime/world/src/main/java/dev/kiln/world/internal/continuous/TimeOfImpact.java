package dev.kiln.world.internal.continuous;

import static dev.kiln.world.internal.geometry.Arithmetic.max;
import static dev.kiln.world.internal.geometry.Arithmetic.min;

import dev.kiln.world.internal.bodies.BodyProxy;
import dev.kiln.world.internal.bodies.Fixture;
import dev.kiln.world.internal.bodies.Pair;
import dev.kiln.world.internal.contacts.NarrowPhase;
import dev.kiln.world.internal.geometry.Convex;
import dev.kiln.world.internal.geometry.Rotation;
import dev.kiln.world.internal.geometry.Separation;
import dev.kiln.world.internal.solver.StepSettings;

/**
 * Finds when two fixtures that move and turn would run into each other, by conservative advancement. Their gap falls no
 * faster than their closing along its normal plus both swings, so t += (gap - depth) / that cannot step past a depth. An
 * overlap that stays shallow is no impact, since the next step's contact undoes it.
 */
final class TimeOfImpact {
    /** The shortest advance, which bounds the work. At the top speed and 60 steps a second it is 8 mm. */
    private static final float SHORTEST = 1f / 1024;

    float time;
    /** What would take B out of A at that time. */
    float overlapX;

    float overlapY;

    private final StepSettings settings;
    private final Separation separation = new Separation();
    private final Convex movedA = new Convex();
    private final Convex movedB = new Convex();
    private final Rotation rotation = new Rotation();

    TimeOfImpact(StepSettings settings) {
        this.settings = settings;
    }

    /** Whether the two get too deep into each other from {@code now} on. If so, the fields say when and how. */
    boolean find(Pair pair, Trajectory a, Trajectory b, float now) {
        float atStart = separation.measure(pair.a, pair.b);
        float allowed = allowedDepth(pair.a, pair.b);
        if (atStart < -(a.body.oneWay || b.body.oneWay ? settings.margin : 4 * allowed)) {
            return false; // one is passing a platform, or was spawned inside the other
        }
        boolean together = a.source == b.source;
        float deep = together ? -allowed : min(-allowed, atStart - settings.touch / 10);
        float swing = together ? 0 : a.swing() + b.swing();
        time = now;
        float gap = a.changes + b.changes == 0 ? atStart : gapAt(pair, a, b, now);
        while (gap > deep) {
            float closing = (a.rateX - b.rateX) * separation.normalX + (a.rateY - b.rateY) * separation.normalY + swing;
            if (!(gap - closing * (1 - time) < deep)) {
                return false;
            }
            // It aims beyond the depth, or it would come ever closer and not arrive.
            time = min(time + max((gap - deep + allowed / 4) / closing, SHORTEST), 1);
            gap = gapAt(pair, a, b, time);
        }
        // A longer shift could take a body halfway through a third.
        float overlap = min(-gap - settings.slop / 2, allowed);
        overlapX = overlap * separation.normalX;
        overlapY = overlap * separation.normalY;
        return a.body.oneWay == b.body.oneWay || NarrowPhase.isFromAbove(a.body, separation, settings);
    }

    /** It is more than the overlap at a seam between tiles, and well short of where one shape is halfway through the other. */
    private float allowedDepth(Fixture a, Fixture b) {
        float usual = max(min(a.innerRadius, b.innerRadius) / 2, settings.margin);
        return max(min(usual, (a.innerRadius + b.innerRadius) / 4), 2 * settings.slop);
    }

    private float gapAt(Pair pair, Trajectory a, Trajectory b, float time) {
        place(movedA, pair.a, a, time, 0, 0);
        place(movedB, pair.b, b, time, b.body.x - a.body.x, b.body.y - a.body.y);
        return separation.measure(movedA, movedB);
    }

    private void place(Convex moved, Fixture fixture, Trajectory trajectory, float time, float fromX, float fromY) {
        BodyProxy body = fixture.body;
        trajectory.seek(time);
        rotation.set(trajectory.turn);
        moved.copyTurned(fixture, rotation);
        moved.x = fromX + trajectory.x + (body.centreX - rotation.x(body.centreX, body.centreY));
        moved.y = fromY + trajectory.y + (body.centreY - rotation.y(body.centreX, body.centreY));
    }
}
