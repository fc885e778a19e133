package dev.kiln.world;

/** What an entity does when it begins to touch a solid body. */
@FunctionalInterface
public interface ContactHook {
    /** Both entities are alive. Either may be destroyed here. The contact holds only during this call. */
    void handle(World world, long entity, long other, Contact contact);
}
