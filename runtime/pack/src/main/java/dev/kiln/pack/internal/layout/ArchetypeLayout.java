package dev.kiln.pack.internal.layout;

/**
 * The payload of an archetype. Properties are tables of {@link ValueLayout}.
 *
 * <pre>
 * root                    entity
 *   0  span  entities       0  span  kind
 *   8  span  properties     8  span  properties
 * </pre>
 */
public final class ArchetypeLayout {
    public static final int ENTITIES = 0;
    public static final int PROPERTIES = 8;
    public static final int SIZE = 16;

    public static final int ENTITY_KIND = 0;
    public static final int ENTITY_PROPERTIES = 8;
    public static final int ENTITY_SIZE = 16;

    private ArchetypeLayout() {}
}
