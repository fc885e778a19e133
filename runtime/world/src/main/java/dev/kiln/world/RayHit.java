package dev.kiln.world;

import dev.kiln.world.internal.physics.Ray;

/** Where a ray or a cast shape stopped: on a body, or else at its own end. Keep one and pass it to each cast. */
public final class RayHit {
    final Ray ray = new Ray();
    long entity;

    /** A result to be filled in. */
    public RayHit() {}

    /** What was hit, or {@link World#NONE}. */
    public long entity() {
        return entity;
    }

    /** The x of the point where it stopped. */
    public float x() {
        return ray.x;
    }

    /** The y of the point where it stopped. */
    public float y() {
        return ray.y;
    }

    /** The unit vector out of the surface. */
    public float normalX() {
        return ray.normalX;
    }

    /** The unit vector out of the surface. */
    public float normalY() {
        return ray.normalY;
    }

    /** How much of its way the ray went, from 0 to 1. */
    public float fraction() {
        return ray.fraction;
    }
}
