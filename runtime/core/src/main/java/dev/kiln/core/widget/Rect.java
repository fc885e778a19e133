package dev.kiln.core.widget;

/** Where a widget lies, in the canvas's units. */
public record Rect(float x, float y, float width, float height) {
    /** The x of its middle. */
    public float centerX() {
        return x + width / 2;
    }

    /** The y of its middle. */
    public float centerY() {
        return y + height / 2;
    }
}
