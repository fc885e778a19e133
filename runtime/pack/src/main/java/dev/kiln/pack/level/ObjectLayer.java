package dev.kiln.pack.level;

import dev.kiln.pack.internal.cursor.Struct;
import dev.kiln.pack.internal.layout.LayerLayout;
import java.util.List;

/** A layer of entities and shapes. Their positions already include the layer's offset. */
public final class ObjectLayer extends Layer {
    private final List<LevelObject> objects;

    ObjectLayer(Level level, Struct record, int index) {
        super(level, record, index);
        List<LevelObject> all = level.objects();
        int first = record.i32(LayerLayout.FIRST_OBJECT, "a layer's first object", 0, all.size());
        int count = record.i32(LayerLayout.OBJECT_COUNT, "a layer's object count", 0, all.size() - first);
        objects = all.subList(first, first + count);
    }

    /** The objects, from back to front. */
    public List<LevelObject> objects() {
        return objects;
    }
}
