package dev.kiln.pack.level;

/**
 * A part of an object's tile, and the rectangle that it is stretched over. The source is in pixels from the tile's top
 * left. The rectangle is in pixels from the object's pivot, before the object is turned.
 */
public record TileQuad(
        float sourceX,
        float sourceY,
        float sourceWidth,
        float sourceHeight,
        float x,
        float y,
        float width,
        float height) {}
