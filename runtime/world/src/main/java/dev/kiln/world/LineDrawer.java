package dev.kiln.world;

/** Takes the lines of {@link Physics#drawDebug}, as {@code canvas::line} does. */
@FunctionalInterface
public interface LineDrawer {
    /** Draws one line in a colour of the form {@code 0xRRGGBBAA}. */
    void line(float fromX, float fromY, float toX, float toY, float width, int color);
}
