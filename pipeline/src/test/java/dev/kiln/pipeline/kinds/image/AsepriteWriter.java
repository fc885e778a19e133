package dev.kiln.pipeline.kinds.image;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.List;

/** Writes Aseprite files by the format's specification. Chunks go into the frame that was started last. */
public final class AsepriteWriter {
    public static final int HIDDEN = 0;
    public static final int VISIBLE = 1;
    public static final int BACKGROUND = 9;
    public static final int REFERENCE = 65;

    private final int width;
    private final int height;
    private final int depth;
    private final List<Integer> durations = new ArrayList<>();
    private final List<List<byte[]>> frames = new ArrayList<>();
    private int flags = 1;

    public AsepriteWriter(int width, int height, int depth) {
        this.width = width;
        this.height = height;
        this.depth = depth;
    }

    public AsepriteWriter blendingGroups() {
        flags |= 2;
        return this;
    }

    public AsepriteWriter frame(int milliseconds) {
        durations.add(milliseconds);
        frames.add(new ArrayList<>());
        return this;
    }

    public AsepriteWriter layer() {
        return layer(VISIBLE, 0, 0, 255);
    }

    public AsepriteWriter layer(int state, int level, int blend, int opacity) {
        return chunk(0x2004, layer(state, 0, level, blend, opacity));
    }

    public AsepriteWriter group(int state, int opacity) {
        return group(state, 0, opacity);
    }

    public AsepriteWriter group(int state, int level, int opacity) {
        return chunk(0x2004, layer(state, 1, level, 0, opacity));
    }

    public AsepriteWriter tilemapLayer(RgbaImage tiles, int tileHeight) {
        byte[] pixels = pixels(tiles);
        Bytes tileset = new Bytes().u32(7, 6, tiles.height() / tileHeight).u16(tiles.width(), tileHeight, 1);
        chunk(0x2023, string(tileset.zeros(14), "tiles").u32(pixels.length).add(pixels));
        return chunk(0x2004, layer(VISIBLE, 2, 0, 0, 255).u32(7));
    }

    public AsepriteWriter palette(int... colours) {
        Bytes chunk = new Bytes().u32(colours.length, 0, colours.length - 1).zeros(8);
        for (int colour : colours) {
            chunk.u16(0).u32(colour);
        }
        return chunk(0x2019, chunk);
    }

    public AsepriteWriter cel(int layer, RgbaImage image) {
        return cel(layer, 0, 0, 255, 0, image);
    }

    public AsepriteWriter cel(int layer, int x, int y, int opacity, int z, RgbaImage image) {
        return chunk(
                0x2005,
                cel(layer, x, y, opacity, 2, z)
                        .u16(image.width(), image.height())
                        .add(pixels(image)));
    }

    public AsepriteWriter link(int layer, int frame) {
        return chunk(0x2005, cel(layer, 0, 0, 255, 1, 0).u16(frame));
    }

    /** One row of tiles. */
    public AsepriteWriter tiles(int layer, int... codes) {
        Bytes chunk = cel(layer, 0, 0, 255, 3, 0).u16(codes.length, 1, 32).u32(0x1FFFFFFF, 1 << 31, 1 << 30, 1 << 29);
        return chunk(0x2005, chunk.zeros(10).add(new Bytes().u32(codes).deflated()));
    }

    public AsepriteWriter tag(String name, int from, int to, int direction, int repeat) {
        return chunk(
                0x2018,
                string(
                        new Bytes()
                                .u16(1)
                                .zeros(8)
                                .u16(from, to)
                                .u8(direction)
                                .u16(repeat)
                                .zeros(10),
                        name));
    }

    /** Each key is a frame, a rectangle, then a centre if {@code kind} has bit 0 and a pivot if it has bit 1. */
    public AsepriteWriter slice(String name, int kind, int[]... keys) {
        Bytes chunk = string(new Bytes().u32(keys.length, kind, 0), name);
        List.of(keys).forEach(chunk::u32);
        return chunk(0x2022, chunk);
    }

    public byte[] bytes() {
        Bytes body = new Bytes();
        for (int i = 0; i < frames.size(); i++) {
            List<byte[]> chunks = frames.get(i);
            body.u32(16 + chunks.stream().mapToInt(chunk -> chunk.length).sum());
            body.u16(0xF1FA, chunks.size(), durations.get(i), 0).u32(chunks.size());
            chunks.forEach(body::add);
        }
        Bytes header = new Bytes().u32(128 + body.array().length).u16(0xA5E0, frames.size(), width, height, depth);
        return header.u32(flags).zeros(110).add(body.array()).array();
    }

    private static Bytes layer(int state, int type, int level, int blend, int opacity) {
        return string(
                new Bytes().u16(state, type, level, 0, 0, blend).u8(opacity).zeros(3), "layer");
    }

    private static Bytes cel(int layer, int x, int y, int opacity, int type, int z) {
        return new Bytes().u16(layer, x, y).u8(opacity).u16(type, z).zeros(5);
    }

    private static Bytes string(Bytes to, String text) {
        return to.u16(text.getBytes(UTF_8).length).text(text);
    }

    /** The low bytes of each pixel are its index, or its grey and alpha. */
    private byte[] pixels(RgbaImage image) {
        Bytes pixels = new Bytes();
        for (int pixel : image.pixels()) {
            for (int shift = 0; shift < depth; shift += 8) {
                pixels.u8(pixel >> shift);
            }
        }
        return pixels.deflated();
    }

    private AsepriteWriter chunk(int type, Bytes data) {
        frames.get(frames.size() - 1)
                .add(new Bytes()
                        .u32(6 + data.array().length)
                        .u16(type)
                        .add(data.array())
                        .array());
        return this;
    }
}
