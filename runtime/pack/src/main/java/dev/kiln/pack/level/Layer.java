package dev.kiln.pack.level;

import dev.kiln.pack.internal.cursor.Struct;
import dev.kiln.pack.internal.layout.LayerLayout;
import java.util.Optional;

/**
 * One layer of a level. Its offset, parallax, opacity, tint and visibility already include those of the groups that it
 * is in.
 */
public abstract sealed class Layer permits TileLayer, GridLayer, ObjectLayer, ImageLayer, GroupLayer {
    final Level level;
    final Struct record;
    private final int index;

    Layer(Level level, Struct record, int index) {
        this.level = level;
        this.record = record;
        this.index = index;
    }

    static Layer of(Level level, Struct record, int index) {
        int type = record.u8(LayerLayout.TYPE);
        return switch (type) {
            case LayerLayout.TYPE_TILES -> new TileLayer(level, record, index);
            case LayerLayout.TYPE_GRID -> new GridLayer(level, record, index);
            case LayerLayout.TYPE_OBJECTS -> new ObjectLayer(level, record, index);
            case LayerLayout.TYPE_IMAGE -> new ImageLayer(level, record, index);
            case LayerLayout.TYPE_GROUP -> new GroupLayer(level, record, index);
            default -> throw record.damaged(type + " is no type of layer");
        };
    }

    /** The position in {@link Level#layers}. */
    public int index() {
        return index;
    }

    /** The name in the editor. */
    public String name() {
        return record.string(LayerLayout.NAME);
    }

    /** The layer's class in Tiled, or else empty. */
    public String kind() {
        return record.string(LayerLayout.KIND);
    }

    /** The layer's own properties. */
    public Properties properties() {
        return new Properties(record, LayerLayout.PROPERTIES);
    }

    /** The group that holds this layer. */
    public Optional<GroupLayer> group() {
        int group = record.i32(LayerLayout.GROUP, "a layer's group", -1, index - 1);
        if (group < 0) {
            return Optional.empty();
        } else if (level.layers().get(group) instanceof GroupLayer layer) {
            return Optional.of(layer);
        }
        throw record.damaged("layer " + group + " is no group");
    }

    /** Whether the editor shows this layer. */
    public boolean isVisible() {
        return record.flag(LayerLayout.VISIBLE);
    }

    /** From 0 to 1. */
    public float opacity() {
        return record.f32(LayerLayout.OPACITY);
    }

    /** The colour that the layer's pictures are multiplied by. */
    public int tint() {
        return record.i32(LayerLayout.TINT);
    }

    /** How far the layer is moved to the right. */
    public float offsetX() {
        return record.f32(LayerLayout.OFFSET_X);
    }

    /** How far the layer is moved down. */
    public float offsetY() {
        return record.f32(LayerLayout.OFFSET_Y);
    }

    /** How fast the layer scrolls sideways: 1 with the level, 0 not at all. */
    public float parallaxX() {
        return record.f32(LayerLayout.PARALLAX_X);
    }

    /** How fast the layer scrolls up and down: 1 with the level, 0 not at all. */
    public float parallaxY() {
        return record.f32(LayerLayout.PARALLAX_Y);
    }

    @Override
    public String toString() {
        return "layer '" + name() + "' of " + level;
    }
}
