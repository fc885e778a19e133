package dev.kiln.world;

/** What the entities of a kind do in each step, before the bodies move. */
@FunctionalInterface
public interface UpdateHook {
    /** Updates one entity for a step of so many seconds. */
    void update(World world, long entity, float seconds);
}
