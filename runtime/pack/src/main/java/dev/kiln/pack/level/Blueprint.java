package dev.kiln.pack.level;

/** What an entity is made from: an object of a level, or an entry of an archetype. */
public sealed interface Blueprint permits LevelObject, Archetype.Entity {
    /** What sort of thing this is: LDtk's entity, Tiled's class or an archetype's {@code Kind}. It may be empty. */
    String kind();

    /** Its typed fields. */
    Properties properties();
}
