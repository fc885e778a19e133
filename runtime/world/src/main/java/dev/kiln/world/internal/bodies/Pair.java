package dev.kiln.world.internal.bodies;

import static dev.kiln.world.internal.block.Entities.ABSENT;

/** Two fixtures that are near each other. A pair with no flags is only a cache, and no result depends on it. */
public final class Pair {
    /** The body of {@link #a}, which is the older. */
    public BodyProxy first;

    public BodyProxy second;
    public Fixture a;
    public Fixture b;
    /** The contact flags in this step, and those that its row has. */
    public int flags;

    public int stored;
    public int row = ABSENT;
    /** Copies of its row's impulses, which save a cache miss in each step. They hold if it was solved. */
    public float firstImpulse;

    public float secondImpulse;
    public float frictionImpulse;
    public float rollingImpulse;

    /** Whether either was a trigger or a mover when they last found each other. */
    public boolean sensed;
    /** Its place among all pairs. */
    int index;
    /** Its place among the step's constraints, if it is solved. */
    public int constraint;

    Pair(Fixture placeholder) {
        a = placeholder;
        b = placeholder;
        first = placeholder.body;
        second = placeholder.body;
    }

    public BodyProxy other(BodyProxy body) {
        return first == body ? second : first;
    }

    public Fixture of(BodyProxy body) {
        return first == body ? a : b;
    }

    public Fixture facing(BodyProxy body) {
        return first == body ? b : a;
    }
}
