package dev.kiln.core.canvas;

import dev.kiln.core.internal.quad.Trig;
import org.joml.Vector2f;

/** A view of a world: the point in the middle of the canvas, a zoom and a turn. See {@link Canvas#camera}. */
public final class Camera {
    // The frequencies of a shake, in radians a second. They have no common factor, so it traces no line or circle.
    private static final float SHAKE_RATE_X = 71;
    private static final float SHAKE_RATE_Y = 53;

    private float x;
    private float y;
    private float zoom = 1;
    private float rotation;
    private float lag = 0.1f;
    private float slackX;
    private float slackY;
    private float left = Float.NEGATIVE_INFINITY;
    private float top = Float.NEGATIVE_INFINITY;
    private float right = Float.POSITIVE_INFINITY;
    private float bottom = Float.POSITIVE_INFINITY;
    private float shakeDistance;
    private float shakeSeconds;
    private float shaken;

    /** A camera that looks at the world's origin, with one of its units to each of the canvas's. */
    public Camera() {}

    /** Puts this point of the world in the middle of the canvas. */
    public Camera lookAt(float x, float y) {
        this.x = x;
        this.y = y;
        return this;
    }

    /** Sets how many of the canvas's units one of the world's takes. */
    public Camera zoom(float zoom) {
        if (!(zoom > 0 && Float.isFinite(zoom))) {
            throw new IllegalArgumentException("the zoom is " + zoom + "; give a number above 0");
        }
        this.zoom = zoom;
        return this;
    }

    /** Turns the camera clockwise by this many radians, so that the world seems to turn the other way. */
    public Camera rotation(float radians) {
        rotation = radians;
        return this;
    }

    /** Sets the seconds in which {@link #follow} covers half of the way; 0.1 at first, and 0 to keep up at once. */
    public Camera lag(float seconds) {
        lag = fromZero(seconds, "lag");
        return this;
    }

    /** Sets the size of a box, in the middle of the view, within which what is followed does not move the camera. */
    public Camera deadZone(float width, float height) {
        slackX = fromZero(width, "dead zone's width") / 2;
        slackY = fromZero(height, "dead zone's height") / 2;
        return this;
    }

    /**
     * Keeps the view within a rectangle of the world, or centred on one that is too small for it. A side may lie at
     * infinity, as all do at first.
     */
    public Camera bounds(float left, float top, float right, float bottom) {
        if (!(left <= right && top <= bottom)) {
            throw new IllegalArgumentException("the bounds run from (" + left + ", " + top + ") to (" + right + ", "
                    + bottom + "); give the top left corner and then the bottom right one");
        }
        this.left = left;
        this.top = top;
        this.right = right;
        this.bottom = bottom;
        return this;
    }

    /**
     * Shakes the view by up to this distance in the world, dying down over some seconds. If a stronger shake is under
     * way, that one goes on instead.
     */
    public Camera shake(float distance, float seconds) {
        fromZero(seconds, "shake's length");
        if (fromZero(distance, "shake's distance") >= shakeNow()) {
            shakeDistance = distance;
            shakeSeconds = seconds;
            shaken = 0;
        }
        return this;
    }

    /**
     * Moves towards a point of the world for one frame of this many seconds. The motion is the same at any frame rate.
     * This also calls {@link #advance}.
     */
    public Camera follow(Canvas canvas, float targetX, float targetY, float seconds) {
        float share = lag == 0 ? 1 : 1 - (float) Math.pow(0.5, seconds / lag);
        x = boundedX(canvas, x);
        y = boundedY(canvas, y);
        x += (boundedX(canvas, Math.max(targetX - slackX, Math.min(x, targetX + slackX))) - x) * share;
        y += (boundedY(canvas, Math.max(targetY - slackY, Math.min(y, targetY + slackY))) - y) * share;
        return advance(seconds);
    }

    /** Lets time pass for a shake, in a game that does not call {@link #follow}. */
    public Camera advance(float seconds) {
        shaken = Math.min(shaken + seconds, shakeSeconds);
        return this;
    }

    /** The x of the point that it looks at. */
    public float x() {
        return x;
    }

    /** The y of the point that it looks at. */
    public float y() {
        return y;
    }

    /** The zoom. */
    public float zoom() {
        return zoom;
    }

    /** The turn in radians. */
    public float rotation() {
        return rotation;
    }

    /** Finds the point of the world that shows at a point of the canvas, such as the pointer, and returns it. */
    public Vector2f toWorld(Canvas canvas, float canvasX, float canvasY, Vector2f result) {
        float across = (canvasX - canvas.width() / 2) / zoom;
        float down = (canvasY - canvas.height() / 2) / zoom;
        float cos = Trig.cos(rotation);
        float sin = Trig.sin(rotation);
        return result.set(shownX(canvas) + across * cos - down * sin, shownY(canvas) + across * sin + down * cos);
    }

    /** Finds the point of the canvas at which a point of the world shows, and returns it. */
    public Vector2f toCanvas(Canvas canvas, float worldX, float worldY, Vector2f result) {
        float across = (worldX - shownX(canvas)) * zoom;
        float down = (worldY - shownY(canvas)) * zoom;
        float cos = Trig.cos(rotation);
        float sin = Trig.sin(rotation);
        return result.set(
                canvas.width() / 2 + across * cos + down * sin, canvas.height() / 2 - across * sin + down * cos);
    }

    /** The x that shows in the middle of the canvas, after bounds and shake. */
    float shownX(Canvas canvas) {
        return boundedX(canvas, x) + shakeNow() * Trig.sin(SHAKE_RATE_X * shaken);
    }

    float shownY(Canvas canvas) {
        return boundedY(canvas, y) + shakeNow() * Trig.sin(SHAKE_RATE_Y * shaken);
    }

    private float shakeNow() {
        float rest = shaken < shakeSeconds ? 1 - shaken / shakeSeconds : 0;
        return shakeDistance * rest * rest;
    }

    private float boundedX(Canvas canvas, float wanted) {
        return within(wanted, left, right, reach(canvas.width(), canvas.height()));
    }

    private float boundedY(Canvas canvas, float wanted) {
        return within(wanted, top, bottom, reach(canvas.height(), canvas.width()));
    }

    /** Returns how far the view reaches from its middle along one of the world's axes, allowing for its rotation. */
    private float reach(float along, float across) {
        return (along * Math.abs(Trig.cos(rotation)) + across * Math.abs(Trig.sin(rotation))) / (2 * zoom);
    }

    private static float within(float wanted, float from, float to, float reach) {
        return to - from < 2 * reach ? (from + to) / 2 : Math.max(from + reach, Math.min(wanted, to - reach));
    }

    private static float fromZero(float value, String what) {
        if (!(value >= 0 && Float.isFinite(value))) {
            throw new IllegalArgumentException("the " + what + " is " + value + "; give a number from 0 up");
        }
        return value;
    }
}
