package dev.kiln.pack.texture;

import static dev.kiln.pack.internal.layout.SpriteLayout.*;

import dev.kiln.pack.Entry;
import dev.kiln.pack.Key;
import dev.kiln.pack.Kind;
import dev.kiln.pack.internal.cursor.Struct;
import java.util.List;

/**
 * The sprites that were packed together under one {@code atlas.name} or from one imported sheet, and their pages. Each
 * is an entry of its own.
 */
public final class Atlas {
    /** The kind of the entry that {@code atlas.name} names. */
    public static final Kind<Atlas> KIND = new Kind<>("atlas", 2, Atlas.class, Atlas::new);

    private final String name;
    private final List<Key<Texture>> pages;
    private final List<Key<Sprite>> sprites;
    private final List<Struct> regions;

    private Atlas(Entry entry) {
        boolean first = entry.kindVersion() == 1;
        Struct root = Struct.root(entry, first ? ATLAS_VERSION_1_SIZE : ATLAS_SIZE);
        regions = first ? List.of() : root.table(ATLAS_REGIONS, REGION_SIZE).list(row -> row);
        name = entry.name();
        pages = EntryKeys.pages(root);
        sprites = EntryKeys.keys(root, ATLAS_SPRITES, Sprite.KIND);
    }

    /** The asset's name. */
    public String name() {
        return name;
    }

    /** The pages, in order. */
    public List<Key<Texture>> pages() {
        return pages;
    }

    /** The sprites, in the order of their sources' names. */
    public List<Key<Sprite>> sprites() {
        return sprites;
    }

    List<Struct> regions() {
        return regions;
    }
}
