package dev.kiln.world.internal.physics;

import java.util.Arrays;

/** Runs the iterations over the step's constraints. */
final class Solver {
    private static final int BOUNCE_ITERATIONS = 4;

    private final Tuning tuning;
    private Link[] links = {};
    private int count;

    Solver(Tuning tuning) {
        this.tuning = tuning;
    }

    /** Takes the contacts that need solving. */
    void gather(Contacts contacts) {
        if (links.length < contacts.count()) {
            links = Arrays.copyOf(links, 2 * contacts.count());
        }
        count = 0;
        for (int i = 0; i < contacts.count(); i++) {
            Link link = contacts.get(i);
            if ((link.flags & ContactTable.SOLVED) != 0 && !(link.a.asleep && link.b.asleep)) {
                links[count++] = link;
            }
        }
    }

    void solveVelocities() {
        for (int i = 0; i < count; i++) {
            links[i].warmStart();
        }
        iterate(tuning.velocityIterations);
    }

    private void iterate(int iterations) {
        for (int iteration = 0; iteration < iterations; iteration++) {
            for (int i = 0; i < count; i++) {
                links[i].solveVelocity();
            }
        }
    }

    void solvePositions() {
        for (int iteration = 0; iteration < tuning.positionIterations; iteration++) {
            float deepest = 0;
            for (int i = 0; i < count; i++) {
                deepest = Arithmetic.min(deepest, links[i].solvePosition(tuning));
            }
            if (deepest >= -tuning.skin) {
                return;
            }
        }
    }

    /**
     * Gives back the speed of impacts. The travel is settled by now, so a body reaches the surface before it rebounds.
     * The bouncing bodies' other contacts are solved too, so that a crate struck from above is held by the floor.
     */
    void bounce() {
        boolean any = false;
        for (int i = 0; i < count; i++) {
            Link link = links[i];
            if (link.bounces(tuning)) {
                link.a.bouncing = link.a.isDynamic();
                link.b.bouncing = link.b.isDynamic();
                any = true;
            }
        }
        if (!any) {
            return;
        }
        int involved = 0;
        for (int i = 0; i < count; i++) {
            Link link = links[i];
            if (link.a.bouncing || link.b.bouncing) {
                link.aimBounce(tuning);
                links[involved++] = link;
            }
        }
        count = involved;
        iterate(BOUNCE_ITERATIONS);
        for (int i = 0; i < count; i++) {
            if (links[i].bounces(tuning)) {
                links[i].forgetImpulses();
            }
        }
    }
}
