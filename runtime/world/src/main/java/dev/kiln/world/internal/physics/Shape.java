package dev.kiln.world.internal.physics;

import dev.kiln.world.math.PortableMath;

/** A circle, or else a box, at a place in the world. */
class Shape {
    float x;
    float y;
    float cos = 1;
    float sin;
    boolean round;
    float radius;
    float halfWidth;
    float halfHeight;
    /** Half the size of the upright box around it. */
    float extentX;

    float extentY;

    final void makeCircle(float newRadius) {
        round = true;
        radius = newRadius;
        halfWidth = newRadius;
        halfHeight = newRadius;
    }

    final void makeBox(float width, float height) {
        round = false;
        radius = 0;
        halfWidth = width / 2;
        halfHeight = height / 2;
    }

    final void place(float newX, float newY, float angle) {
        x = newX;
        y = newY;
        if (round || angle == 0) {
            cos = 1;
            sin = 0;
        } else {
            cos = PortableMath.cos(angle);
            sin = PortableMath.sin(angle);
        }
        extentX = Math.abs(cos) * halfWidth + Math.abs(sin) * halfHeight;
        extentY = Math.abs(sin) * halfWidth + Math.abs(cos) * halfHeight;
    }

    /** How far a box reaches from its centre along a unit vector. */
    final float reach(float alongX, float alongY) {
        return Math.abs(cos * alongX + sin * alongY) * halfWidth + Math.abs(cos * alongY - sin * alongX) * halfHeight;
    }
}
