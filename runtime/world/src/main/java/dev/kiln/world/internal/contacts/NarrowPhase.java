package dev.kiln.world.internal.contacts;

import static dev.kiln.world.internal.layout.BodyLayout.MOVER;
import static dev.kiln.world.internal.layout.ContactLayout.*;

import dev.kiln.world.internal.bodies.BodyProxy;
import dev.kiln.world.internal.bodies.Fixture;
import dev.kiln.world.internal.bodies.Pair;
import dev.kiln.world.internal.geometry.Manifold;
import dev.kiln.world.internal.geometry.Seams;
import dev.kiln.world.internal.geometry.Separation;
import dev.kiln.world.internal.solver.Solver;
import dev.kiln.world.internal.solver.SolverBody;
import dev.kiln.world.internal.solver.StepSettings;
import java.util.ArrayList;
import java.util.List;

/**
 * The narrow phase: turns the pairs of the awake bodies into constraints, before anything moves. Each pair is advanced
 * along its foreseen travel to where it first touches, and the contact there holds for the whole step.
 */
public final class NarrowPhase {
    /** The pairs that have flags now or had them before, in the order of the step. */
    public final List<Pair> flagged = new ArrayList<>();

    private final ContactTable stored;
    private final Solver solver;
    private final StepSettings settings;
    private final SolverBody ground;
    private final Manifold manifold = new Manifold();
    private final Separation scratch = new Separation();
    private final Seams seams = new Seams();
    private final List<PairConstraint> touches = new ArrayList<>();
    private int count;

    /** @param ground stands in the solver for every body that does not move */
    public NarrowPhase(ContactTable stored, Solver solver, StepSettings settings, SolverBody ground) {
        this.stored = stored;
        this.solver = solver;
        this.settings = settings;
        this.ground = ground;
    }

    PairConstraint constraintOf(Pair pair) {
        return touches.get(pair.constraint);
    }

    /** Whether a pair is looked at from this side, so that each is looked at once. */
    static boolean isOwner(BodyProxy body, Pair pair) {
        return pair.first == body || !pair.first.inStep;
    }

    /** Fills the solver afresh, and lists the sleeping bodies that an awake one rests on or is about to hit. */
    public void find(List<BodyProxy> awake, List<BodyProxy> struck) {
        manifold.preference = settings.slop / 10;
        seams.tolerance = 2 * settings.slop;
        solver.clear();
        flagged.clear();
        count = 0;
        for (int i = 0; i < awake.size(); i++) {
            BodyProxy body = awake.get(i);
            // An older body that is awake has visited their pair already. In a heap, that is true of all of them.
            for (int j = 0; body.olderPairsSeen < body.olderPairs; j++) {
                if (!body.pairs[j].first.inStep) {
                    visit(body, body.pairs[j], struck);
                }
            }
            body.olderPairsSeen = 0;
            for (int j = body.olderPairs; j < body.pairCount; j++) {
                visit(body, body.pairs[j], struck);
            }
        }
    }

    private void visit(BodyProxy body, Pair pair, List<BodyProxy> struck) {
        body.senses |= pair.sensed;
        pair.second.olderPairsSeen += pair.second.inStep ? 1 : 0;
        pair.flags = 0;
        if (pair.a.overlaps(pair.b)
                && (pair.first.isDynamic() || pair.second.isDynamic())
                && pair.first.blocks(pair.second)) {
            collide(pair);
        }
        if ((pair.flags | pair.stored) != 0) {
            flagged.add(pair);
            BodyProxy other = pair.other(body);
            if (other.asleep && other.isDynamic() && ((pair.flags | pair.stored) & SOLVED) != 0) {
                struck.add(other);
            }
        }
    }

    private void collide(Pair pair) {
        BodyProxy a = pair.first;
        BodyProxy b = pair.second;
        float moveX = b.travelX - a.travelX;
        float moveY = b.travelY - a.travelY;
        float swing = a.swing() + b.swing();
        if (!manifold.approach(pair.a, pair.b, moveX, moveY, settings.touch, settings.margin + swing)) {
            return;
        }
        manifold.build(moveX, moveY, settings.skin);
        // Between dynamic bodies, seams matter only to one that slides onto the next, and heaps are spared the cost.
        boolean arrives = (pair.stored & TOUCHING) == 0 && closing(moveX, moveY) > settings.slop;
        if ((arrives || !a.isDynamic()) && b.isDynamic() && !correct(pair, b, moveX, moveY)
                || (arrives || !b.isDynamic()) && a.isDynamic() && !correct(pair, a, moveX, moveY)) {
            return;
        }
        float closing = closing(moveX, moveY);
        float ahead = closing * manifold.time;
        if (manifold.grazes && manifold.gap + ahead - closing - swing >= -settings.skin && !holdsUp(pair)) {
            return;
        }
        if (a.oneWay != b.oneWay) {
            boolean landing = manifold.smallestGap() + ahead >= -settings.margin && closing >= 0;
            if (!isFromAbove(a, manifold, settings) || !landing && (pair.stored & SOLVED) == 0) {
                return;
            }
        } else if (a.oneWay && (pair.stored & SOLVED) == 0 && manifold.smallestGap() + ahead < -settings.margin) {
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
    public static boolean isFromAbove(BodyProxy a, Separation at, StepSettings settings) {
        float up = at.normalX * settings.upX + at.normalY * settings.upY;
        return (a.oneWay ? up : -up) > StepSettings.LEVEL;
    }

    /** Smooths the surface that a dynamic body meets, with the other fixtures that are near its travel. */
    private boolean correct(Pair pair, BodyProxy body, float moveX, float moveY) {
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
        return seams.correct(manifold, surface == pair.a, moveX, moveY, body.coreRadius + settings.skin);
    }

    /** Whether a neighbour is part of the same surface to a body. A one-way platform is, to what stands on it. */
    public static boolean joins(Pair near, Fixture neighbour, Fixture surface, BodyProxy body) {
        return (!neighbour.body.oneWay || surface.body.oneWay || (near.stored & TOUCHING) != 0)
                && body.blocks(neighbour.body);
    }

    private void constrain(Pair pair, float ahead) {
        if (count == touches.size()) {
            touches.add(new PairConstraint(pair, scratch, settings));
        }
        pair.constraint = count;
        pair.flags = SOLVED;
        PairConstraint touch = touches.get(count++);
        touch.pair = pair;
        touch.shape(manifold, ahead);
        touch.a = inSolver(pair.first, touch, 1);
        touch.b = inSolver(pair.second, touch, -1);
        ContactTable.loadImpulses(pair, touch, 1f / settings.substeps);
        solver.add(touch);
    }

    /** The side is 1 if the normal points away from the body. */
    private SolverBody inSolver(BodyProxy body, PairConstraint touch, float side) {
        if (body.motion == MOVER && body.inStep && body.moverState != null) {
            SolverBody standIn = body.moverState.standInFor(body, touch.pair, touch, side, settings);
            return standIn != null ? standIn : ground;
        }
        return body.isDynamic() || body.isMoving() ? body : ground;
    }

    /** Decides which solved contacts touch, and so which bodies stand on the ground. */
    public void noteTouches() {
        for (int i = 0; i < count; i++) {
            PairConstraint touch = touches.get(i);
            Pair pair = touch.pair;
            float gap = touch.smallestGap();
            ContactTable.keepImpulses(pair, touch, settings.substeps);
            pair.flags |= touch.twoPoints ? TWO_POINTS : 0;
            if (!pair.first.isDynamic() || !pair.second.isDynamic()) {
                BodyProxy body = pair.first.isDynamic() ? pair.first : pair.second;
                solver.islandOf(body).keptAwake |= !pair.other(body).asleep;
                body.squeezed |= gap < -2 * settings.skin;
            }
            float reach = (pair.stored & TOUCHING) != 0 ? settings.skin : settings.slop / 10;
            if (touch.pushed | touch.isLoaded() | gap <= reach) {
                // What a mover touches is seen once it has moved.
                pair.flags |= pair.first.motion == MOVER || pair.second.motion == MOVER ? 0 : TOUCHING;
                float up = touch.normalX * settings.upX + touch.normalY * settings.upY;
                BodyProxy upper = up > 0 ? pair.second : pair.first;
                upper.grounded |= upper.isDynamic() & Math.abs(up) > StepSettings.LEVEL;
            }
        }
    }

    /** Writes the step's contacts to the block. */
    public void store() {
        for (int i = 0; i < flagged.size(); i++) {
            stored.store(flagged.get(i));
        }
    }
}
