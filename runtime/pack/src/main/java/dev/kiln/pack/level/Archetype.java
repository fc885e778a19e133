package dev.kiln.pack.level;

import dev.kiln.pack.Entry;
import dev.kiln.pack.Kind;
import dev.kiln.pack.internal.cursor.Struct;
import dev.kiln.pack.internal.layout.ArchetypeLayout;
import java.util.List;

/** A group of ready-made entities, baked from an {@code .archetype} file. */
public final class Archetype {
    /** The kind of {@code .archetype} files. */
    public static final Kind<Archetype> KIND = new Kind<>("archetype", 1, Archetype.class, Archetype::new);

    private final String name;
    private final List<Entity> entities;
    private final Properties properties;

    private Archetype(Entry entry) {
        Struct root = Struct.root(entry, ArchetypeLayout.SIZE);
        name = entry.name();
        entities = root.table(ArchetypeLayout.ENTITIES, ArchetypeLayout.ENTITY_SIZE)
                .list(Entity::new);
        properties = new Properties(root, ArchetypeLayout.PROPERTIES);
    }

    /** The asset's name. */
    public String name() {
        return name;
    }

    /** The file's {@code Entities}, in order. */
    public List<Entity> entities() {
        return entities;
    }

    /** The file's other top-level fields. */
    public Properties properties() {
        return properties;
    }

    @Override
    public String toString() {
        return "archetype '" + name + "'";
    }

    /** One of the {@code Entities}. Every field but {@code Kind} is a property. */
    public static final class Entity implements Blueprint {
        private final Struct record;

        private Entity(Struct record) {
            this.record = record;
        }

        @Override
        public String kind() {
            return record.string(ArchetypeLayout.ENTITY_KIND);
        }

        @Override
        public Properties properties() {
            return new Properties(record, ArchetypeLayout.ENTITY_PROPERTIES);
        }

        @Override
        public String toString() {
            return "'" + kind() + "' of " + record.entry();
        }
    }
}
