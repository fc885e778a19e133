package dev.kiln.core.canvas;

import org.joml.Vector2f;

/** A view of a world: the point in the middle of the canvas, a zoom and a turn. See {@link Canvas#camera}. */
public final class Camera {
    private float x;
    private float y;
    private float zoom = 1;
    private float rotation;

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
        return result.set(x + across * cos - down * sin, y + across * sin + down * cos);
    }

    /** Finds the point of the canvas at which a point of the world shows, and returns it. */
    public Vector2f toCanvas(Canvas canvas, float worldX, float worldY, Vector2f result) {
        float across = (worldX - x) * zoom;
        float down = (worldY - y) * zoom;
        float cos = Trig.cos(rotation);
        float sin = Trig.sin(rotation);
        return result.set(
                canvas.width() / 2 + across * cos + down * sin, canvas.height() / 2 - across * sin + down * cos);
    }
}
