package dev.kiln.world.internal.physics;

import static dev.kiln.world.internal.block.Entities.ABSENT;

/** Two fixtures that are near each other. A pair with no flags is only a cache, and no result depends on it. */
final class Pair {
    /** The body of {@link #a}, which is the older. */
    Proxy first;

    Proxy second;
    Fixture a;
    Fixture b;
    /** The flags of the {@link ContactTable} in this step, and those that its row has. */
    int flags;

    int stored;
    int row = ABSENT;
    /** Whether either was a trigger or a mover when they last found each other. */
    boolean sensed;
    /** Its place among all pairs. */
    int index;
    /** Its place among the step's constraints, if it is solved. */
    int constraint;

    Pair(Fixture placeholder) {
        a = placeholder;
        b = placeholder;
        first = placeholder.body;
        second = placeholder.body;
    }

    Proxy other(Proxy body) {
        return first == body ? second : first;
    }

    Fixture of(Proxy body) {
        return first == body ? a : b;
    }

    Fixture facing(Proxy body) {
        return first == body ? b : a;
    }
}
