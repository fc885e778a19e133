package dev.kiln.world.internal.movers;

import static dev.kiln.world.internal.geometry.Arithmetic.length;

import dev.kiln.world.internal.bodies.BodyProxy;
import dev.kiln.world.internal.bodies.BroadPhase;
import dev.kiln.world.internal.bodies.Fixture;
import dev.kiln.world.internal.bodies.Pair;
import dev.kiln.world.internal.contacts.NarrowPhase;
import dev.kiln.world.internal.geometry.BoundingBox;
import dev.kiln.world.internal.geometry.Manifold;
import dev.kiln.world.internal.geometry.Seams;
import dev.kiln.world.internal.solver.StepSettings;
import org.jspecify.annotations.Nullable;

/** Sweeps a mover's shape against what is near it, with seams smoothed and grazed corners passed. */
final class MoverCast {
    /** A surface that a move meets at less than this angle is not in its way. */
    private static final float GLANCING = 1e-3f;

    /** What the last call met, and its normal towards the mover. */
    @Nullable
    Fixture hit;

    float normalX;
    float normalY;
    /** The radius of the mover's part that met it. */
    float radius;
    /** Whether it met a corner and not a face. */
    boolean corner;
    /** A body that is not in the way for now. */
    @Nullable
    BodyProxy ignored;

    private final BroadPhase broadPhase;
    private final StepSettings settings;
    private final Manifold manifold = new Manifold();
    private final Seams seams = new Seams();
    private final BoundingBox path = new BoundingBox();

    MoverCast(BroadPhase broadPhase, StepSettings settings) {
        this.broadPhase = broadPhase;
        this.settings = settings;
    }

    /** Moves as far as it can, and returns the share of the move that is left. */
    float move(BodyProxy mover, float x, float y) {
        float share = cast(mover, x, y);
        mover.shift(share * x, share * y);
        return 1 - share;
    }

    /** The share of a move that is free. Of surfaces that are met together, the most opposed is the one that is hit. */
    float cast(BodyProxy mover, float x, float y) {
        hit = null;
        float distance = length(x, y);
        if (distance == 0 || mover.trigger) {
            return 1;
        }
        begin(mover, x, y);
        float nearest = 1;
        float hardest = 0;
        float together = settings.touch / 10 / distance;
        for (int i = 0; i < mover.pairCount; i++) {
            Pair pair = mover.pairs[i];
            Fixture other = pair.facing(mover);
            if (!meets(mover, pair, x, y, Math.max(settings.metre / distance, 1))) {
                continue;
            }
            float closing = -(x * manifold.normalX + y * manifold.normalY);
            float gap = manifold.gap + closing * manifold.time;
            if (closing <= GLANCING * distance
                    || gap > closing
                    || other.body.oneWay
                            && (gap < -settings.skin || !NarrowPhase.isFromAbove(other.body, manifold, settings))) {
                continue;
            }
            float share = Math.max(gap, 0) / closing;
            if (hit == null || share < nearest - together || share <= nearest + together && closing > hardest) {
                hardest = closing;
                take(pair, mover);
            }
            nearest = Math.min(nearest, share);
        }
        return nearest;
    }

    /** How deep the mover is in what it overlaps most; zero if it is clear. */
    float deepest(BodyProxy mover) {
        hit = null;
        float deepest = settings.touch / 2;
        begin(mover, 0, 0);
        for (int i = 0; i < mover.pairCount && !mover.trigger; i++) {
            Pair pair = mover.pairs[i];
            BodyProxy other = pair.other(mover);
            if (!pair.a.overlaps(pair.b)
                    || manifold.measure(pair.a, pair.b) >= -deepest
                    || !meets(mover, pair, 0, 0, 0)
                    || -manifold.gap <= deepest) {
                continue;
            }
            // A one-way platform lifts only what it has risen into.
            float risen = other.travelX * settings.upX + other.travelY * settings.upY;
            if (!other.oneWay
                    || NarrowPhase.isFromAbove(other, manifold, settings) && -manifold.gap <= settings.skin + risen) {
                deepest = -manifold.gap;
                take(pair, mover);
            }
        }
        return hit == null ? 0 : deepest;
    }

    private void begin(BodyProxy mover, float x, float y) {
        manifold.preference = settings.slop / 10;
        seams.tolerance = 2 * settings.slop;
        broadPhase.cover(mover, x, y, settings.margin);
    }

    private void take(Pair pair, BodyProxy mover) {
        hit = pair.facing(mover);
        radius = pair.of(mover).radius;
        corner = !manifold.isFaceOfA();
        normalX = manifold.normalX;
        normalY = manifold.normalY;
    }

    /** Leaves the contact in the manifold, with the mover as B. A graze is judged by the move times {@code stretch}. */
    private boolean meets(BodyProxy mover, Pair pair, float x, float y, float stretch) {
        Fixture own = pair.of(mover);
        Fixture other = pair.facing(mover);
        path.set(own);
        path.stretch(x, y, settings.margin);
        if (other.body == ignored
                || !path.overlaps(other)
                || !manifold.approach(other, own, x, y, settings.touch / 2, 0)
                || !mover.blocks(other.body)) {
            return false;
        }
        manifold.build(stretch * x, stretch * y, settings.skin);
        if (stretch > 0 && x * manifold.normalX + y * manifold.normalY >= 0) {
            return false;
        }
        seams.clear();
        for (int i = 0; i < mover.pairCount; i++) {
            Pair near = mover.pairs[i];
            Fixture neighbour = near.facing(mover);
            if (near.of(mover) == own && path.overlaps(neighbour) && NarrowPhase.joins(near, neighbour, other, mover)) {
                seams.add(neighbour);
            }
        }
        return seams.correct(manifold, true, x, y, mover.coreRadius + settings.skin);
    }
}
