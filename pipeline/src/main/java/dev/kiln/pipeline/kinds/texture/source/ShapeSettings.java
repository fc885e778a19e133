package dev.kiln.pipeline.kinds.texture.source;

import static dev.kiln.pack.internal.layout.TextureLayout.MAX_LAYERS;

import dev.kiln.pack.texture.TextureShape;
import dev.kiln.pipeline.baker.Setting;
import dev.kiln.pipeline.baker.Values;
import dev.kiln.pipeline.kinds.image.Size;
import java.util.List;
import java.util.Optional;

/** The settings that say how files become a texture's layers and channels. */
public final class ShapeSettings {
    /** What to make of an image. */
    enum Shape {
        FLAT(TextureShape.FLAT),
        CUBE(TextureShape.CUBE),
        ARRAY(TextureShape.ARRAY),
        VOLUME(TextureShape.VOLUME),
        /** A colour look-up table, with a square tile for each value of blue. */
        LUT(TextureShape.VOLUME),
        /** A colour look-up table whose entries follow each other as the pixels do. */
        HALD(TextureShape.VOLUME);

        final TextureShape baked;

        Shape(TextureShape baked) {
            this.baked = baked;
        }

        boolean isTable() {
            return this == LUT || this == HALD;
        }
    }

    static final Setting<Shape> SHAPE = Setting.choice("texture.shape", Shape.FLAT);
    static final Setting<String> NAME = new Setting<>("texture.name", "", ShapeSettings::name);
    static final Setting<Optional<Size>> GRID = Setting.optional("texture.grid", ShapeSettings::grid);
    static final Setting<String> CHANNELS = new Setting<>("texture.channels", "", ShapeSettings::channels);
    static final Setting<Integer> EXPOSURE = Setting.integer("texture.exposure", 0, -126, 126);

    public static final List<Setting<?>> ALL = List.of(SHAPE, NAME, GRID, CHANNELS, EXPOSURE);

    private ShapeSettings() {}

    private static String name(Object value) {
        String name = Values.text(value).replace('\\', '/');
        if (!name.matches("([^./\\p{Cntrl}][^/\\p{Cntrl}]*(/(?!$)|$))*")) {
            throw Values.refusal(value, "a name such as \"sky\" or \"terrain/ground\"");
        }
        return name;
    }

    private static Size grid(Object value) {
        List<Integer> counts = Values.list(value, each -> Values.integer(each, 1, MAX_LAYERS));
        if (counts.size() != 2) {
            throw Values.refusal(value, "[columns, rows]");
        }
        return new Size(counts.get(0), counts.get(1));
    }

    private static String channels(Object value) {
        String channels = Values.text(value);
        if (!channels.matches("[rgba]{0,4}")) {
            throw Values.refusal(value, "up to four of the letters r, g, b and a, such as \"ra\"");
        }
        return channels;
    }
}
