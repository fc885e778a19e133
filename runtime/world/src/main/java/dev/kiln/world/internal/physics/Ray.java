package dev.kiln.world.internal.physics;

/** A straight move, and where something stopped it. */
public final class Ray {
    public float x;
    public float y;
    public float normalX;
    public float normalY;
    public float fraction;

    float fromX;
    float fromY;
    float moveX;
    float moveY;

    /** Starts again, with nothing in the way. */
    public void aim(float startX, float startY, float toX, float toY) {
        fromX = startX;
        fromY = startY;
        moveX = toX - startX;
        moveY = toY - startY;
        x = toX;
        y = toY;
        normalX = 0;
        normalY = 0;
        fraction = 1;
    }
}
