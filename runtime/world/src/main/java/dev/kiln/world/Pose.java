package dev.kiln.world;

/** Where to draw a body between two steps. Keep one and pass it to each {@link World#pose}. */
public final class Pose {
    private float x;
    private float y;
    private float angle;

    /** A result to be filled in. */
    public Pose() {}

    Pose set(float newX, float newY, float newAngle) {
        x = newX;
        y = newY;
        angle = newAngle;
        return this;
    }

    /** Moves and turns it, and returns it. */
    public Pose shift(float byX, float byY, float byAngle) {
        return set(x + byX, y + byY, angle + byAngle);
    }

    /** The centre. */
    public float x() {
        return x;
    }

    /** The centre. */
    public float y() {
        return y;
    }

    /** How far it is turned, in radians. */
    public float angle() {
        return angle;
    }
}
