package dev.kiln.world.internal.physics;

import static dev.kiln.world.internal.physics.BodyLayout.MOVER;
import static dev.kiln.world.internal.physics.ContactTable.*;

import dev.kiln.world.internal.geometry.Manifold;
import dev.kiln.world.internal.geometry.Seams;
import dev.kiln.world.internal.geometry.Separation;
import dev.kiln.world.internal.solver.Rigid;
import dev.kiln.world.internal.solver.Solver;
import dev.kiln.world.internal.solver.Tuning;
import java.util.ArrayList;
import java.util.List;

/**
 * The narrow phase: turns the pairs of the awake bodies into constraints, before anything moves. Each pair is advanced
 * along its foreseen travel to where it first touches, and the contact there holds for the whole step.
 */
final class Contacts {
    /** A surface is ground, and a one-way platform holds, if its normal is within 60 degrees of up. */
    static final float LEVEL = 0.5f;

    /** The pairs that have flags now or had them before, in the order of the step. */
    final List<Pair> flagged = new ArrayList<>();

    private final ContactTable stored;
    private final Solver solver;
    private final Tuning tuning;
    private final Rigid ground;
    private final Manifold manifold = new Manifold();
    private final Separation scratch = new Separation();
    private final Seams seams = new Seams();
    private final List<Touch> touches = new ArrayList<>();
    private int count;

    /** @param ground stands in the solver for every body that does not move */
    Contacts(ContactTable stored, Solver solver, Tuning tuning, Rigid ground) {
        this.stored = stored;
        this.solver = solver;
        this.tuning = tuning;
        this.ground = ground;
    }

    Touch touchOf(Pair pair) {
        return touches.get(pair.constraint);
    }

    /** Whether a pair is looked at from this side, so that each is looked at once. */
    static boolean isOwner(Proxy body, Pair pair) {
        return pair.first == body || !pair.first.launched;
    }

    /** Fills the solver afresh, and lists the sleeping bodies that an awake one rests on or is about to hit. */
    void find(List<Proxy> awake, List<Proxy> struck) {
        manifold.preference = tuning.slop / 10;
        seams.tolerance = 2 * tuning.slop;
        solver.clear();
        flagged.clear();
        count = 0;
        for (int i = 0; i < awake.size(); i++) {
            Proxy body = awake.get(i);
            for (int j = 0; j < body.pairCount; j++) {
                Pair pair = body.pairs[j];
                if (isOwner(body, pair)) {
                    visit(body, pair, struck);
                }
            }
        }
    }

    private void visit(Proxy body, Pair pair, List<Proxy> struck) {
        body.senses |= pair.sensed;
        pair.flags = 0;
        if (pair.a.overlaps(pair.b)
                && (pair.first.isDynamic() || pair.second.isDynamic())
                && pair.first.blocks(pair.second)) {
            collide(pair);
        }
        if ((pair.flags | pair.stored) != 0) {
            flagged.add(pair);
            Proxy other = pair.other(body);
            if (other.asleep && other.isDynamic() && ((pair.flags | pair.stored) & SOLVED) != 0) {
                struck.add(other);
            }
        }
    }

    private void collide(Pair pair) {
        Proxy a = pair.first;
        Proxy b = pair.second;
        float moveX = b.travelX - a.travelX;
        float moveY = b.travelY - a.travelY;
        float swing = a.swing() + b.swing();
        if (!manifold.approach(pair.a, pair.b, moveX, moveY, tuning.touch, tuning.margin + swing)) {
            return;
        }
        manifold.build(moveX, moveY, tuning.skin);
        // Between dynamic bodies, seams matter only to one that slides onto the next, and heaps are spared the cost.
        boolean arrives = (pair.stored & TOUCHING) == 0 && closing(moveX, moveY) > tuning.slop;
        if ((arrives || !a.isDynamic()) && b.isDynamic() && !mend(pair, b, moveX, moveY)
                || (arrives || !b.isDynamic()) && a.isDynamic() && !mend(pair, a, moveX, moveY)) {
            return;
        }
        float closing = closing(moveX, moveY);
        float ahead = closing * manifold.time;
        if (manifold.grazes && manifold.gap + ahead - closing - swing >= -tuning.skin && !holdsUp(pair)) {
            return;
        }
        if (a.oneWay != b.oneWay) {
            boolean landing = manifold.smallestGap() + ahead >= -tuning.margin && closing >= 0;
            if (!isFromAbove(a, manifold, tuning) || !landing && (pair.stored & SOLVED) == 0) {
                return;
            }
        } else if (a.oneWay && (pair.stored & SOLVED) == 0 && manifold.smallestGap() + ahead < -tuning.margin) {
            return;
        }
        constrain(pair, ahead);
    }

    /** A corner that bore a load goes on bearing it, however narrow it is. */
    private boolean holdsUp(Pair pair) {
        return (pair.stored & TOUCHING) != 0 && manifold.points == 2;
    }

    private float closing(float moveX, float moveY) {
        return -(moveX * manifold.normalX + moveY * manifold.normalY);
    }

    /** Whether a one-way platform and another body meet on the platform's top. {@code a} is the manifold's A. */
    static boolean isFromAbove(Proxy a, Separation at, Tuning tuning) {
        float up = at.normalX * tuning.upX + at.normalY * tuning.upY;
        return (a.oneWay ? up : -up) > LEVEL;
    }

    /** Smooths the surface that a dynamic body meets, with the other fixtures that are near its travel. */
    private boolean mend(Pair pair, Proxy body, float moveX, float moveY) {
        Fixture surface = pair.facing(body);
        Fixture own = pair.of(body);
        if (surface.radius > 0 || body.pairCount == 1) {
            return true;
        }
        seams.clear();
        for (int i = 0; i < body.pairCount; i++) {
            Pair near = body.pairs[i];
            Fixture neighbour = near.facing(body);
            if (near.of(body) == own && neighbour.overlaps(own) && joins(near, neighbour, surface, body)) {
                seams.add(neighbour);
            }
        }
        return seams.mend(manifold, surface == pair.a, moveX, moveY, body.coreRadius + tuning.skin);
    }

    /** Whether a neighbour is part of the same surface to a body. A one-way platform is, to what stands on it. */
    static boolean joins(Pair near, Fixture neighbour, Fixture surface, Proxy body) {
        return (!neighbour.body.oneWay || surface.body.oneWay || (near.stored & TOUCHING) != 0)
                && body.blocks(neighbour.body);
    }

    private void constrain(Pair pair, float ahead) {
        if (count == touches.size()) {
            touches.add(new Touch(pair, scratch, tuning));
        }
        pair.constraint = count;
        pair.flags = SOLVED;
        Touch touch = touches.get(count++);
        touch.pair = pair;
        touch.shape(manifold, ahead);
        touch.a = inSolver(pair.first, pair.second, touch, 1);
        touch.b = inSolver(pair.second, pair.first, touch, -1);
        stored.loadImpulses(pair, touch, 1f / tuning.substeps);
        solver.add(touch);
    }

    /** The side is 1 if the normal points away from the body. */
    private Rigid inSolver(Proxy body, Proxy other, Touch touch, float side) {
        if (body.motion == MOVER && body.launched && body.walker != null) {
            Rigid limb = body.walker.limbFor(body, other, touch, side, tuning);
            return limb != null ? limb : ground;
        }
        return body.isDynamic() || body.isMoving() ? body : ground;
    }

    /** Decides which solved contacts touch, and so which bodies stand on the ground. */
    void noteTouches() {
        for (int i = 0; i < count; i++) {
            Touch touch = touches.get(i);
            Pair pair = touch.pair;
            float gap = touch.smallestGap();
            pair.flags |= touch.twoPoints ? TWO_POINTS : 0;
            if (!pair.first.isDynamic() || !pair.second.isDynamic()) {
                Proxy body = pair.first.isDynamic() ? pair.first : pair.second;
                solver.islandOf(body).restless |= !pair.other(body).asleep;
                body.squeezed |= gap < -2 * tuning.skin;
            }
            float reach = (pair.stored & TOUCHING) != 0 ? tuning.skin : tuning.slop / 10;
            if (touch.pushed | touch.isLoaded() | gap <= reach) {
                // What a mover touches is seen once it has moved.
                pair.flags |= pair.first.motion == MOVER || pair.second.motion == MOVER ? 0 : TOUCHING;
                float up = touch.normalX * tuning.upX + touch.normalY * tuning.upY;
                Proxy upper = up > 0 ? pair.second : pair.first;
                upper.grounded |= upper.isDynamic() & Math.abs(up) > LEVEL;
            }
        }
    }

    /** Writes the step's contacts to the block. */
    void store() {
        for (int i = 0; i < flagged.size(); i++) {
            Pair pair = flagged.get(i);
            stored.store(pair);
            if ((pair.flags & SOLVED) != 0) {
                stored.storeImpulses(pair, touchOf(pair), tuning.substeps);
            }
        }
    }
}
