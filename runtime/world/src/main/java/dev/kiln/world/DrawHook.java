package dev.kiln.world;

/** How the entities of a kind look. {@code C} is what they are drawn on, such as a canvas. */
@FunctionalInterface
public interface DrawHook<C> {
    /** Draws one entity. */
    void draw(World world, long entity, C canvas);
}
