package dev.kiln.world;

/** What moves a {@link Body}. */
public enum Motion {
    /** Nothing: ground, walls, coins. */
    STATIC,
    /** Its velocity alone. It pushes dynamic bodies and carries movers, and nothing stops it: lifts, saw blades. */
    KINEMATIC,
    /** Gravity, contacts and impulses: balls, crates. */
    DYNAMIC,
    /**
     * Its velocity and gravity, as an upright shape that walks on slopes, slides along what is in its way and loses
     * the blocked part of its velocity: the player of a platformer. See {@link Mover}.
     */
    MOVER
}
