package dev.kiln.world.internal.contacts;

import static dev.kiln.world.internal.layout.BodyLayout.MOVER;
import static dev.kiln.world.internal.layout.ContactLayout.*;

import dev.kiln.world.internal.bodies.BodyProxy;
import dev.kiln.world.internal.bodies.Pair;
import dev.kiln.world.internal.geometry.BoundingBox;
import dev.kiln.world.internal.geometry.Manifold;
import dev.kiln.world.internal.solver.StepSettings;
import java.util.List;

/** Looks at what is inside triggers and what movers touch, once everything has moved. */
public final class Sensors {
    private final StepSettings settings;
    private final Manifold manifold = new Manifold();
    private final BoundingBox path = new BoundingBox();

    public Sensors(StepSettings settings) {
        this.settings = settings;
    }

    /** Sets the pairs' flags, and adds to the list those that had none. */
    public void sense(List<BodyProxy> awake, List<Pair> flagged) {
        manifold.preference = settings.slop / 10;
        for (int i = 0; i < awake.size(); i++) {
            BodyProxy body = awake.get(i);
            for (int j = 0; body.senses && j < body.pairCount; j++) {
                Pair pair = body.pairs[j];
                int flags = NarrowPhase.isOwner(body, pair) ? look(pair) : 0;
                if (flags != 0 && (pair.flags | pair.stored) == 0) {
                    flagged.add(pair);
                }
                pair.flags |= flags;
            }
        }
    }

    private int look(Pair pair) {
        BodyProxy a = pair.first;
        BodyProxy b = pair.second;
        if (a.trigger || b.trigger) {
            return a.notices(b) && isInside(pair) ? INSIDE : 0;
        }
        if (a.motion != MOVER && b.motion != MOVER || !isNear(pair, 0, 0) || !a.blocks(b)) {
            return 0;
        }
        boolean stands = a.motion == MOVER && a.moverState != null && a.inStep && a.moverState.ground == pair.b
                || b.motion == MOVER && b.moverState != null && b.inStep && b.moverState.ground == pair.a;
        if (manifold.measure(pair.a, pair.b) > settings.slop) {
            return 0;
        }
        manifold.build(0, 0, settings.skin);
        // A mover touches a one-way platform only by standing on it.
        boolean passes = a.oneWay != b.oneWay
                && !(NarrowPhase.isFromAbove(a, manifold, settings)
                        && (a.oneWay ? b : a).grounded
                        && manifold.gap >= -settings.skin);
        if (!stands && (manifold.grazes || passes)) {
            return 0;
        }
        if (!stands) {
            noteSurface(a, -1);
            noteSurface(b, 1);
        }
        return stands ? TOUCHING | STANDING : TOUCHING;
    }

    private void noteSurface(BodyProxy body, float side) {
        if (body.motion == MOVER && body.inStep && body.moverState != null) {
            body.moverState.noteSurface(side * manifold.normalX, side * manifold.normalY, settings);
        }
    }

    /** Looks back along the way, so that no speed passes a trigger unseen, but not quite to the end of the last step. */
    private boolean isInside(Pair pair) {
        boolean was = (pair.stored & INSIDE) != 0;
        float backX = was ? 0 : 0.99f * (pair.first.travelX - pair.second.travelX);
        float backY = was ? 0 : 0.99f * (pair.first.travelY - pair.second.travelY);
        return isNear(pair, backX, backY)
                && manifold.approach(pair.a, pair.b, backX, backY, was ? settings.slop : settings.slop / 10, 0);
    }

    private boolean isNear(Pair pair, float moveX, float moveY) {
        path.set(pair.b);
        path.stretch(moveX, moveY, settings.slop);
        return path.overlaps(pair.a);
    }
}
