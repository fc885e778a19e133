package dev.kiln.pack.internal.layout;

/**
 * The payload of a level file. Its parts are drawn in {@link LayerLayout}, {@link ObjectLayout}, {@link TileLayout}
 * and {@link ValueLayout}.
 *
 * <pre>
 * root                    level
 *   0  span  levels         0  span  name           56  i32  left, top, width, height
 *   8  span  tilesets       8  span  id             72  i32  world x, y, depth
 *  16  span  tiles         16  span  world          84  u32  background, 0xRRGGBBAA
 *                          24  span  layers         88  f32  parallax origin x, y
 * neighbour                32  span  objects        96  span kind
 *   0  i32  level          40  span  neighbours
 *   4  u8   side           48  span  properties
 * </pre>
 */
public final class LevelLayout {
    /** No coordinate or size in pixels is larger, so that a float holds each one exactly. */
    public static final int MAX_PIXELS = 1 << 24;

    public static final int LEVELS = 0;
    public static final int TILESETS = 8;
    public static final int TILES = 16;
    public static final int ROOT_SIZE = 24;

    public static final int NAME = 0;
    public static final int ID = 8;
    public static final int WORLD = 16;
    public static final int LAYERS = 24;
    public static final int OBJECTS = 32;
    public static final int NEIGHBORS = 40;
    public static final int PROPERTIES = 48;
    public static final int LEFT = 56;
    public static final int TOP = 60;
    public static final int WIDTH = 64;
    public static final int HEIGHT = 68;
    public static final int WORLD_X = 72;
    public static final int WORLD_Y = 76;
    public static final int WORLD_DEPTH = 80;
    public static final int BACKGROUND = 84;
    public static final int PARALLAX_X = 88;
    public static final int PARALLAX_Y = 92;
    public static final int KIND = 96;
    public static final int SIZE = 104;

    public static final int NEIGHBOR_LEVEL = 0;
    public static final int NEIGHBOR_SIDE = 4;
    public static final int NEIGHBOR_SIZE = 8;

    private LevelLayout() {}
}
