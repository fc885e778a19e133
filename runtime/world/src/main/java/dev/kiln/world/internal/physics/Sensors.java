package dev.kiln.world.internal.physics;

import static dev.kiln.world.internal.physics.BodyLayout.MOVER;
import static dev.kiln.world.internal.physics.ContactTable.*;

import dev.kiln.world.internal.geometry.Bounds;
import dev.kiln.world.internal.geometry.Manifold;
import dev.kiln.world.internal.solver.Tuning;
import java.util.List;

/** Looks at what is inside triggers and what movers touch, once everything has moved. */
final class Sensors {
    private final Tuning tuning;
    private final Manifold manifold = new Manifold();
    private final Bounds path = new Bounds();

    Sensors(Tuning tuning) {
        this.tuning = tuning;
    }

    /** Sets the pairs' flags, and adds to the list those that had none. */
    void sense(List<Proxy> awake, List<Pair> flagged) {
        manifold.preference = tuning.slop / 10;
        for (int i = 0; i < awake.size(); i++) {
            Proxy body = awake.get(i);
            for (int j = 0; body.senses && j < body.pairCount; j++) {
                Pair pair = body.pairs[j];
                int flags = Contacts.isOwner(body, pair) ? look(pair) : 0;
                if (flags != 0 && (pair.flags | pair.stored) == 0) {
                    flagged.add(pair);
                }
                pair.flags |= flags;
            }
        }
    }

    private int look(Pair pair) {
        Proxy a = pair.first;
        Proxy b = pair.second;
        if (a.trigger || b.trigger) {
            return a.notices(b) && isInside(pair) ? INSIDE : 0;
        }
        if (a.motion != MOVER && b.motion != MOVER || !isNear(pair, 0, 0) || !a.blocks(b)) {
            return 0;
        }
        boolean stands = a.motion == MOVER && a.walker != null && a.launched && a.walker.ground == pair.b
                || b.motion == MOVER && b.walker != null && b.launched && b.walker.ground == pair.a;
        if (manifold.measure(pair.a, pair.b) > tuning.slop) {
            return 0;
        }
        manifold.build(0, 0, tuning.skin);
        // A mover touches a one-way platform only by standing on it.
        boolean passes = a.oneWay != b.oneWay
                && !(Contacts.isFromAbove(a, manifold, tuning)
                        && (a.oneWay ? b : a).grounded
                        && manifold.gap >= -tuning.skin);
        if (!stands && (manifold.grazes || passes)) {
            return 0;
        }
        if (!stands) {
            feel(a, -1);
            feel(b, 1);
        }
        return stands ? TOUCHING | STANDING : TOUCHING;
    }

    private void feel(Proxy body, float side) {
        if (body.motion == MOVER && body.launched && body.walker != null) {
            body.walker.feel(side * manifold.normalX, side * manifold.normalY, tuning);
        }
    }

    /** Looks back along the way, so that no speed passes a trigger unseen, but not quite to the end of the last step. */
    private boolean isInside(Pair pair) {
        boolean was = (pair.stored & INSIDE) != 0;
        float backX = was ? 0 : 0.99f * (pair.first.travelX - pair.second.travelX);
        float backY = was ? 0 : 0.99f * (pair.first.travelY - pair.second.travelY);
        return isNear(pair, backX, backY)
                && manifold.approach(pair.a, pair.b, backX, backY, was ? tuning.slop : tuning.slop / 10, 0);
    }

    private boolean isNear(Pair pair, float moveX, float moveY) {
        path.set(pair.b);
        path.stretch(moveX, moveY, tuning.slop);
        return path.overlaps(pair.a);
    }
}
