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

    /** Adds an offset and a turn, as for a recoil or a smoothed correction, and returns this. */
    public Pose shift(float byX, float byY, float byAngle) {
        return set(x + byX, y + byY, angle + byAngle);
    }

    /** The x of the body's position. */
    public float x() {
        return x;
    }

    /** The y of the body's position. */
    public float y() {
        return y;
    }

    /** How far it is turned, in radians. */
    public float angle() {
        return angle;
    }
}
