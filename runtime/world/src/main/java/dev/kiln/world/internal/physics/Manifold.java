package dev.kiln.world.internal.physics;

import static dev.kiln.world.internal.physics.Arithmetic.clamp;
import static dev.kiln.world.internal.physics.Arithmetic.length;
import static dev.kiln.world.internal.physics.Arithmetic.max;
import static dev.kiln.world.internal.physics.Arithmetic.min;

/**
 * The narrow phase, and its result: where two shapes touch, or will first touch as they travel. Circles are solved
 * analytically and boxes by separating axes. A contact that is still ahead has a positive gap, which the solver lets
 * the bodies close and no more; so a fast body stops at a thin wall.
 */
final class Manifold {
    private static final int ADVANCES = 8;

    /** From shape A to shape B. */
    float normalX;

    float normalY;
    /** One or two, in order along the tangent. */
    int points;
    /** The points from A's centre, with their gaps at the start of the travel; an overlap is negative. */
    float firstX;

    float firstY;
    float firstGap;
    float secondX;
    float secondY;
    float secondGap;
    /** B's centre from A's, when they touch. */
    float offsetX;

    float offsetY;

    /** For two boxes: whether the normal is one of A's faces. */
    private boolean faceOfA;

    /** Finds the contact of two bodies that are about to travel, if there is one. */
    boolean collide(Proxy a, Proxy b, Tuning tuning) {
        float travelX = b.travelX - a.travelX;
        float travelY = b.travelY - a.travelY;
        float swing = a.swing() + b.swing();
        float gap = approach(a, b, b.x - a.x, b.y - a.y, travelX, travelY, tuning.margin + swing, tuning.slop);
        if (gap == Float.POSITIVE_INFINITY) {
            return false;
        }
        if (!a.round && !b.round) {
            if (!clip(a, b, tuning.skin)) {
                return false;
            }
        } else {
            points = 1;
            firstGap = gap;
            if (a.round != b.round) {
                smoothSeam(a, b, travelX, travelY, tuning.skin);
            }
            firstX = a.round ? normalX * a.radius : offsetX - normalX * b.radius;
            firstY = a.round ? normalY * a.radius : offsetY - normalY * b.radius;
        }
        float ahead = (b.x - a.x - offsetX) * normalX + (b.y - a.y - offsetY) * normalY;
        firstGap += ahead;
        secondGap += ahead;
        return true;
    }

    /** Whether two bodies that have arrived are within {@code reach} of each other, or passed through on the way. */
    boolean met(Proxy a, Proxy b, float reach, boolean swept) {
        float backX = swept ? a.travelX - b.travelX : 0;
        float backY = swept ? a.travelY - b.travelY : 0;
        // Going back from the end, and not quite to the start, which was the end of the step before.
        float gap = approach(a, b, b.x - a.x, b.y - a.y, 0.99f * backX, 0.99f * backY, reach, 0);
        firstX = clamp(offsetX, a.extentX);
        firstY = clamp(offsetY, a.extentY);
        return gap != Float.POSITIVE_INFINITY;
    }

    boolean overlaps(Shape a, Shape b) {
        offsetX = b.x - a.x;
        offsetY = b.y - a.y;
        return separate(a, b, 0) <= 0;
    }

    float smallestGap() {
        return points == 1 ? firstGap : min(firstGap, secondGap);
    }

    /**
     * Advances B along its travel, never further than the gap allows, until the gap is within {@code reach}. Returns
     * that gap, or infinity if they miss each other.
     */
    private float approach(
            Shape a, Shape b, float startX, float startY, float travelX, float travelY, float reach, float slop) {
        float time = 0;
        for (int advance = 0; ; advance++) {
            offsetX = startX + time * travelX;
            offsetY = startY + time * travelY;
            float gap = separate(a, b, slop / 10);
            if (gap <= reach || advance == ADVANCES) {
                return gap;
            }
            float closing = -(travelX * normalX + travelY * normalY);
            if (gap - closing * (1 - time) > reach) {
                return Float.POSITIVE_INFINITY;
            }
            time = min(time + gap / closing, 1);
        }
    }

    /** Sets the normal along which the shapes are furthest apart at the current offset, and returns that gap. */
    private float separate(Shape a, Shape b, float preference) {
        if (a.round && b.round) {
            float distance = length(offsetX, offsetY);
            normalX = distance > 0 ? offsetX / distance : 0;
            normalY = distance > 0 ? offsetY / distance : 1;
            return distance - a.radius - b.radius;
        }
        if (a.round || b.round) {
            return a.round ? separateCircle(b, a.radius, -1) : separateCircle(a, b.radius, 1);
        }
        return separateBoxes(a, b, preference);
    }

    /** The side is 1 if the box is A, and -1 if it is B. */
    private float separateCircle(Shape box, float radius, float side) {
        float localX = side * (box.cos * offsetX + box.sin * offsetY);
        float localY = side * (box.cos * offsetY - box.sin * offsetX);
        float beyondX = Math.abs(localX) - box.halfWidth;
        float beyondY = Math.abs(localY) - box.halfHeight;
        float distance = beyondX > 0 && beyondY > 0 ? length(beyondX, beyondY) : 0;
        if (distance > 0) {
            setNormal(box, Math.copySign(beyondX / distance, localX), Math.copySign(beyondY / distance, localY), side);
            return distance - radius;
        }
        if (beyondX > beyondY) {
            setNormal(box, Math.copySign(1, localX), 0, side);
            return beyondX - radius;
        }
        setNormal(box, 0, Math.copySign(1, localY), side);
        return beyondY - radius;
    }

    /** A circle that skims towards a box's corner, level with a face, rolls onto that face with no bump. */
    private void smoothSeam(Shape a, Shape b, float travelX, float travelY, float skin) {
        Shape box = a.round ? b : a;
        float side = a.round ? -1 : 1;
        float radius = a.radius + b.radius;
        float localX = side * (box.cos * (b.x - a.x) + box.sin * (b.y - a.y));
        float localY = side * (box.cos * (b.y - a.y) - box.sin * (b.x - a.x));
        float beyondX = Math.abs(localX) - box.halfWidth;
        float beyondY = Math.abs(localY) - box.halfHeight;
        if (beyondX <= 0 || beyondY <= 0) {
            return;
        }
        if (Math.abs(beyondY - radius) <= skin && localX * side * (box.cos * travelX + box.sin * travelY) < 0) {
            setNormal(box, 0, Math.copySign(1, localY), side);
        } else if (Math.abs(beyondX - radius) <= skin && localY * side * (box.cos * travelY - box.sin * travelX) < 0) {
            setNormal(box, Math.copySign(1, localX), 0, side);
        } else {
            return;
        }
        firstGap = offsetX * normalX + offsetY * normalY - box.reach(normalX, normalY) - radius;
    }

    /** B's faces must beat A's by the preference, so that parallel faces do not take turns. */
    private float separateBoxes(Shape a, Shape b, float preference) {
        float cos = Math.abs(a.cos * b.cos + a.sin * b.sin);
        float sin = Math.abs(a.cos * b.sin - a.sin * b.cos);
        float inAx = a.cos * offsetX + a.sin * offsetY;
        float inAy = a.cos * offsetY - a.sin * offsetX;
        float inBx = b.cos * offsetX + b.sin * offsetY;
        float inBy = b.cos * offsetY - b.sin * offsetX;
        float gapAx = Math.abs(inAx) - a.halfWidth - (cos * b.halfWidth + sin * b.halfHeight);
        float gapAy = Math.abs(inAy) - a.halfHeight - (sin * b.halfWidth + cos * b.halfHeight);
        float gapBx = Math.abs(inBx) - b.halfWidth - (cos * a.halfWidth + sin * a.halfHeight);
        float gapBy = Math.abs(inBy) - b.halfHeight - (sin * a.halfWidth + cos * a.halfHeight);
        faceOfA = max(gapAx, gapAy) + preference >= max(gapBx, gapBy);
        float gapX = faceOfA ? gapAx : gapBx;
        float gapY = faceOfA ? gapAy : gapBy;
        if (gapX > gapY) {
            setNormal(faceOfA ? a : b, Math.copySign(1, faceOfA ? inAx : inBx), 0, 1);
            return gapX;
        }
        setNormal(faceOfA ? a : b, 0, Math.copySign(1, faceOfA ? inAy : inBy), 1);
        return gapY;
    }

    private void setNormal(Shape box, float localX, float localY, float side) {
        normalX = side * (box.cos * localX - box.sin * localY);
        normalY = side * (box.sin * localX + box.cos * localY);
    }

    /**
     * Cuts the other box's nearest edge to the width of the face that gave the normal. Works in that face's frame:
     * "out" along its normal and "along" the tangent. Returns false if only the corners graze.
     */
    private boolean clip(Shape a, Shape b, float skin) {
        Shape face = faceOfA ? a : b;
        Shape other = faceOfA ? b : a;
        float side = faceOfA ? 1 : -1;
        float tangentX = -normalY;
        float tangentY = normalX;
        float depth = face.reach(normalX, normalY);
        float width = face.reach(tangentX, tangentY);
        float centreOut = offsetX * normalX + offsetY * normalY - depth;
        float centreAlong = side * (offsetX * tangentX + offsetY * tangentY);
        float otherWidth = other.reach(tangentX, tangentY);
        if (width + otherWidth - Math.abs(centreAlong) <= min(skin, min(width, otherWidth))) {
            return false;
        }

        float axisOut = side * (other.cos * normalX + other.sin * normalY);
        float axisAlong = other.cos * tangentX + other.sin * tangentY;
        boolean endFace = Math.abs(axisOut) > Math.abs(axisAlong);
        float facingOut = endFace ? axisOut : -side * axisAlong;
        float facingAlong = endFace ? axisAlong : side * axisOut;
        float toEdge = -Math.copySign(endFace ? other.halfWidth : other.halfHeight, facingOut);
        float edgeOut = centreOut + toEdge * facingOut;
        float edgeAlong = centreAlong + toEdge * facingAlong;
        float halfSpan = (endFace ? other.halfHeight : other.halfWidth) * Math.abs(facingOut);
        float slope = -facingAlong / facingOut;
        float from = max(edgeAlong - halfSpan, -width);
        float to = min(edgeAlong + halfSpan, width);
        if (from > to) {
            return false;
        }

        firstGap = edgeOut + (from - edgeAlong) * slope;
        secondGap = edgeOut + (to - edgeAlong) * slope;
        float faceX = faceOfA ? normalX * depth : offsetX - normalX * depth;
        float faceY = faceOfA ? normalY * depth : offsetY - normalY * depth;
        firstX = faceX + tangentX * from;
        firstY = faceY + tangentY * from;
        secondX = faceX + tangentX * to;
        secondY = faceY + tangentY * to;
        points = 2;
        return true;
    }

    /** Keeps only the deeper point. */
    void dropShallowerPoint() {
        if (secondGap < firstGap) {
            firstX = secondX;
            firstY = secondY;
            firstGap = secondGap;
        }
        points = 1;
    }
}
