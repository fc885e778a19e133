package dev.kiln.pack.level;

import dev.kiln.pack.internal.cursor.Struct;
import dev.kiln.pack.internal.layout.LayerLayout;

/** One picture, with its top left corner at the layer's offset: Tiled's image layer, or LDtk's background image. */
public final class ImageLayer extends Layer {
    ImageLayer(Level level, Struct record, int index) {
        super(level, record, index);
    }

    /** The name of a texture or a sprite; empty if the layer has no picture yet. */
    public String image() {
        return record.string(LayerLayout.IMAGE);
    }

    /** The left edge of the part of the image that is shown. */
    public float sourceX() {
        return record.f32(LayerLayout.SOURCE_X);
    }

    /** The top edge of the part of the image that is shown. */
    public float sourceY() {
        return record.f32(LayerLayout.SOURCE_Y);
    }

    /** The width of the part of the image that is shown. */
    public float sourceWidth() {
        return record.f32(LayerLayout.SOURCE_WIDTH);
    }

    /** The height of the part of the image that is shown. */
    public float sourceHeight() {
        return record.f32(LayerLayout.SOURCE_HEIGHT);
    }

    /** The width in the level. */
    public float width() {
        return record.f32(LayerLayout.IMAGE_WIDTH);
    }

    /** The height in the level. */
    public float height() {
        return record.f32(LayerLayout.IMAGE_HEIGHT);
    }

    /** Whether the picture repeats to the left and right. */
    public boolean repeatX() {
        return record.flag(LayerLayout.REPEAT_X);
    }

    /** Whether the picture repeats up and down. */
    public boolean repeatY() {
        return record.flag(LayerLayout.REPEAT_Y);
    }

    /** Whether the picture ends at the level's bounds. */
    public boolean isClipped() {
        return record.flag(LayerLayout.CLIPPED);
    }
}
