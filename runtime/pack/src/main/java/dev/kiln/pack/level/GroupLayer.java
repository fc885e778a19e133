package dev.kiln.pack.level;

import dev.kiln.pack.internal.cursor.Struct;

/** A folder of layers in Tiled. Its members follow it in {@link Level#layers}, and name it as their group. */
public final class GroupLayer extends Layer {
    GroupLayer(Level level, Struct record, int index) {
        super(level, record, index);
    }
}
