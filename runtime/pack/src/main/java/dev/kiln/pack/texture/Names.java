package dev.kiln.pack.texture;

import static dev.kiln.pack.internal.layout.SpriteLayout.*;

import dev.kiln.pack.Key;
import dev.kiln.pack.Kind;
import dev.kiln.pack.internal.cursor.Struct;
import dev.kiln.pack.internal.cursor.Table;
import dev.kiln.pack.internal.layout.Span;
import java.util.List;

/** Reads the names by which sprites, animations and atlases refer to other entries. */
final class Names {
    /** Records may share their text, so without a limit a small payload could decode to any amount of memory. */
    private static final int MAX_BYTES = 4096;

    private Names() {}

    static List<Key<Texture>> pages(Struct root) {
        return keys(root, PAGES, Texture.KIND);
    }

    static <T> List<Key<T>> keys(Struct root, int field, Kind<T> kind) {
        Table names = root.table(field, NAME_SIZE);
        return names.count() == 1
                ? List.of(kind.key(read(names.get(0), NAME_TEXT)))
                : List.copyOf(names.list(name -> kind.key(read(name, NAME_TEXT))));
    }

    static String read(Struct record, int field) {
        record.i32(field + Span.COUNT, "the length of a name", 0, MAX_BYTES);
        return record.string(field);
    }
}
