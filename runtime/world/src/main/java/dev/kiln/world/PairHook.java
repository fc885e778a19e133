package dev.kiln.world;

/** What an entity does when it enters or leaves a trigger, or parts from a body. */
@FunctionalInterface
public interface PairHook {
    /** Both entities are alive. Either may be destroyed here. */
    void handle(World world, long entity, long other);
}
