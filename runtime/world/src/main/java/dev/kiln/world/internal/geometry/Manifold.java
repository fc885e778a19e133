package dev.kiln.world.internal.geometry;

import static dev.kiln.world.internal.geometry.Arithmetic.min;

/** A separation, with the one or two points at which the shapes meet. */
public final class Manifold extends Separation {
    /** Normals whose dot product is above this count as one axis. */
    private static final float SAME_AXIS = 0.99f;

    /** One or two, in order along the tangent (-normalY, normalX). */
    public int points;
    /** The points from A's origin, and the gap at each. */
    public float firstX;

    public float firstY;
    public float firstGap;
    public float secondX;
    public float secondY;
    public float secondGap;
    /** Whether only two sharp corners meet, so that the shapes could as well slip past each other. */
    public boolean grazes;

    /**
     * Finds the points, once the separation is measured. Where corners overlap by no more than the skin, more than one
     * axis nearly separates the shapes, and the one that leaves the widest gap after B's move is taken. So a box slides
     * into a slot of its own width.
     */
    public void build(float moveX, float moveY, float skin) {
        grazes = false;
        if (locate() > skin || a.radius + b.radius > 0 || a.count == 1 || b.count == 1) {
            return;
        }
        float widest = gap + moveX * normalX + moveY * normalY;
        int best = -1;
        for (int i = 0; i < a.count + b.count; i++) {
            boolean ofA = i < a.count;
            float x = ofA ? a.normalX(i) : -b.normalX(i - a.count);
            float y = ofA ? a.normalY(i) : -b.normalY(i - a.count);
            float other = x * normalX + y * normalY < SAME_AXIS ? gapAlong(x, y) : Float.NEGATIVE_INFINITY;
            // Far apart, or deep inside each other, it is no graze.
            if (other >= min(gap, 0) - skin && gap >= -2 * skin) {
                grazes = true;
                if (other + moveX * x + moveY * y > widest) {
                    widest = other + moveX * x + moveY * y;
                    best = i;
                }
            }
        }
        if (best >= 0) {
            useFace(best < a.count, best < a.count ? best : best - a.count);
        }
    }

    /** Takes the normal of a given face in place of the measured one. */
    void useFace(boolean ofA, int index) {
        setFace(ofA, index, gapOver(ofA, index) + a.radius + b.radius);
        locate();
    }

    /** Sets the points, and returns how far apart they are. */
    private float locate() {
        if (feature != CORNERS && a.count > 1 && b.count > 1) {
            return feature == FACE_OF_A ? clip(a, b, 1) : clip(b, a, -1);
        }
        points = 1;
        firstGap = gap;
        if (b.count == 1 && a.count > 1) {
            firstX = offsetX + b.cornerX(0) - normalX * b.radius;
            firstY = offsetY + b.cornerY(0) - normalY * b.radius;
        } else {
            int corner = a.count == 1 ? 0 : a.support(normalX, normalY);
            firstX = a.cornerX(corner) + normalX * a.radius;
            firstY = a.cornerY(corner) + normalY * a.radius;
        }
        return 0;
    }

    /**
     * Cuts the incident edge, which is the other shape's most opposed one, to the length of the reference face. It works
     * in that face's frame, "along" it from its first corner and "out" of it. The side is 1 if the face is A's.
     */
    private float clip(Convex own, Convex other, float side) {
        float outX = side * normalX;
        float outY = side * normalY;
        float startX = own.cornerX(face);
        float startY = own.cornerY(face);
        int end = own.next(face);
        float length = (own.cornerY(end) - startY) * outX - (own.cornerX(end) - startX) * outY;

        // The incident edge runs the other way, from high along the face to low.
        int edge = other.facing(-outX, -outY);
        float highX = other.cornerX(edge) + (side * offsetX - startX);
        float highY = other.cornerY(edge) + (side * offsetY - startY);
        float lowX = other.cornerX(other.next(edge)) + (side * offsetX - startX);
        float lowY = other.cornerY(other.next(edge)) + (side * offsetY - startY);
        float high = highY * outX - highX * outY;
        float low = lowY * outX - lowX * outY;
        float highOut = highX * outX + highY * outY - own.radius - other.radius;
        float lowOut = lowX * outX + lowY * outY - own.radius - other.radius;

        float from = Arithmetic.positive(low);
        float to = Math.min(high, length);
        float fromGap;
        float toGap;
        if (to > from) {
            float slope = (highOut - lowOut) / (high - low);
            fromGap = lowOut + (from - low) * slope;
            toGap = highOut + (to - high) * slope;
            points = 2;
        } else {
            boolean takeHigh = Math.abs(highOut - lowOut) <= preference ? high <= 0 : highOut < lowOut;
            from = takeHigh ? high : low;
            to = from;
            fromGap = min(highOut, lowOut);
            toGap = fromGap;
            points = 1;
        }

        float baseX = startX + outX * own.radius + (side > 0 ? 0 : offsetX);
        float baseY = startY + outY * own.radius + (side > 0 ? 0 : offsetY);
        float first = side > 0 ? from : to;
        float second = side > 0 ? to : from;
        firstX = baseX - outY * first;
        firstY = baseY + outX * first;
        secondX = baseX - outY * second;
        secondY = baseY + outX * second;
        firstGap = side > 0 ? fromGap : toGap;
        secondGap = side > 0 ? toGap : fromGap;
        return to - from;
    }

    /** The least gap at a point. */
    public float smallestGap() {
        return points == 1 ? firstGap : min(firstGap, secondGap);
    }

    /** The one point that stands for the contact: the nearer, or the middle if they are level. From A's origin. */
    public float pointX() {
        return points == 1 ? firstX : firstX + shareOfSecond() * (secondX - firstX);
    }

    /** See {@link #pointX}. */
    public float pointY() {
        return points == 1 ? firstY : firstY + shareOfSecond() * (secondY - firstY);
    }

    private float shareOfSecond() {
        float lead = secondGap - firstGap;
        float span = Math.abs(secondX - firstX) + Math.abs(secondY - firstY);
        return Math.abs(lead) <= 0.01f * span ? 0.5f : lead < 0 ? 1 : 0;
    }
}
