package dev.kiln.editor.internal.model;

import dev.kiln.editor.internal.document.Block;
import dev.kiln.world.EntityKind;
import org.jspecify.annotations.Nullable;

/**
 * An entity of the document, as the game's world takes it. Its place and shape come from the fields called
 * {@code Position}, {@code Angle}, {@code Size} and {@code Radius}, of whatever component, and are 0 where it has none.
 *
 * @param kind null if the game has none of that name, and then there is no entity either
 * @param problem why the game would refuse it, or empty
 */
public record Item(
        Block source,
        @Nullable EntityKind kind,
        long entity,
        String problem,
        float x,
        float y,
        float angle,
        float width,
        float height,
        float radius) {

    /** How far along its own x a point of the world lies from its middle. */
    public float localX(float worldX, float worldY) {
        return (float) ((worldX - x) * Math.cos(angle) + (worldY - y) * Math.sin(angle));
    }

    public float localY(float worldX, float worldY) {
        return (float) ((worldY - y) * Math.cos(angle) - (worldX - x) * Math.sin(angle));
    }

    public float worldX(float localX, float localY) {
        return (float) (x + localX * Math.cos(angle) - localY * Math.sin(angle));
    }

    public float worldY(float localX, float localY) {
        return (float) (y + localX * Math.sin(angle) + localY * Math.cos(angle));
    }

    public float halfWidth() {
        return radius > 0 ? radius : width / 2;
    }

    public float halfHeight() {
        return radius > 0 ? radius : height / 2;
    }

    /** Whether it covers a point, if it reaches at least some way from its middle. */
    public boolean covers(float worldX, float worldY, float leastReach) {
        return kind != null
                && Math.abs(localX(worldX, worldY)) <= Math.max(halfWidth(), leastReach)
                && Math.abs(localY(worldX, worldY)) <= Math.max(halfHeight(), leastReach);
    }
}
