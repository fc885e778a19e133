package dev.kiln.pack.texture;

import static dev.kiln.pack.internal.layout.SpriteLayout.*;

import dev.kiln.pack.Key;
import dev.kiln.pack.Kind;
import dev.kiln.pack.internal.cursor.Struct;
import dev.kiln.pack.internal.cursor.Table;
import java.util.List;

/** Reads the names by which sprites, animations and atlases refer to other entries. */
final class EntryKeys {
    private EntryKeys() {}

    static List<Key<Texture>> pages(Struct root) {
        return keys(root, PAGES, Texture.KIND);
    }

    static <T> List<Key<T>> keys(Struct root, int field, Kind<T> kind) {
        Table names = root.table(field, NAME_SIZE).ofDistinct(NAME_TEXT);
        return names.count() == 1
                ? List.of(kind.key(names.get(0).string(NAME_TEXT)))
                : List.copyOf(names.list(name -> kind.key(name.string(NAME_TEXT))));
    }
}
