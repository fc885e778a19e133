package dev.kiln.pipeline.kinds.font;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_16BE;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.zip.Deflater;

/** Builds TrueType files from rectangles. The em is 1000 units, the ascent 800, the descent 200 and the line gap 200. */
final class TestFont {
    private record Glyph(int advance, int[][] rectangles) {}

    private final String family;
    private final SortedMap<Integer, Glyph> glyphs = new TreeMap<>();
    private int[] pair;
    private boolean legacyKerning;
    private boolean symbol;
    private Bytes bitmap;
    private int red;
    private boolean colour;

    TestFont(String family) {
        this.family = family;
    }

    /** Each rectangle is left, bottom, right and top, with y up. */
    TestFont glyph(int codePoint, int advance, int[]... rectangles) {
        glyphs.put(codePoint, new Glyph(advance, rectangles));
        return this;
    }

    /** Gives each character a square that stands 100 units from both ends of its advance. */
    TestFont squares(String characters, int advance) {
        characters.codePoints().forEach(c -> glyph(c, advance, new int[] {100, 0, advance - 100, advance - 200}));
        return this;
    }

    /** Paints a character's own outline in red, as one layer of a COLR table. */
    TestFont red(int codePoint) {
        red = codePoint;
        return this;
    }

    /** Kerns one pair, in GPOS or else in the old kern table. */
    TestFont kern(int first, int second, int units, boolean legacy) {
        pair = new int[] {first, second, units};
        legacyKerning = legacy;
        return this;
    }

    /** Marks the character map as having Windows's symbol encoding. */
    TestFont symbol() {
        symbol = true;
        return this;
    }

    /** Gives the last glyph a bitmap of one row at 10 pixels an em, and drops all outlines, as an OTB file has none. */
    TestFont bitmap(int width, int bits) {
        bitmap = new Bytes().add(new byte[] {1, (byte) width, 0, 1, 10, (byte) bits});
        return this;
    }

    /** As {@link #bitmap}, with a square PNG file, as emoji fonts have them. */
    TestFont colourBitmap(int side, byte[] png) {
        bitmap = new Bytes().add(new byte[] {(byte) side, (byte) side, 0, (byte) side, 10});
        bitmap.u32(png.length).add(png);
        colour = true;
        return this;
    }

    byte[] ttf() {
        return sfnt(0);
    }

    byte[] woff() {
        Map<String, byte[]> tables = tables();
        Bytes directory = new Bytes();
        Bytes data = new Bytes();
        int start = 44 + 20 * tables.size();
        tables.forEach((tag, table) -> {
            Deflater deflater = new Deflater();
            deflater.setInput(table);
            deflater.finish();
            byte[] packed = new byte[table.length + 64];
            packed = Arrays.copyOf(packed, deflater.deflate(packed));
            deflater.end();
            byte[] stored = packed.length < table.length ? packed : table;
            directory.tag(tag).u32(start + data.size(), stored.length, table.length, 0);
            data.add(stored).align();
        });
        return new Bytes()
                .tag("wOFF")
                .u32(0x10000, start + data.size())
                .u16(tables.size(), 0)
                .u32(ttf().length, 0, 0, 0, 0, 0, 0)
                .add(directory.toByteArray())
                .add(data.toByteArray())
                .toByteArray();
    }

    static byte[] collection(TestFont first, TestFont second) {
        byte[] one = first.sfnt(20);
        return new Bytes()
                .tag("ttcf")
                .u32(0x10000, 2, 20, 20 + one.length)
                .add(one)
                .add(second.sfnt(20 + one.length))
                .toByteArray();
    }

    private byte[] sfnt(int start) {
        Map<String, byte[]> tables = tables();
        Bytes file = new Bytes().u32(0x10000).u16(tables.size(), 0, 0, 0);
        Bytes data = new Bytes();
        tables.forEach((tag, table) -> {
            file.tag(tag).u32(0, start + 12 + 16 * tables.size() + data.size(), table.length);
            data.add(table).align();
        });
        return file.add(data.toByteArray()).toByteArray();
    }

    private Map<String, byte[]> tables() {
        int count = glyphs.size() + 1;
        Bytes glyf = new Bytes();
        Bytes loca = new Bytes().u32(0, 0);
        Bytes hmtx = new Bytes().u16(500, 0);
        Bytes cmap = new Bytes().u16(0, 1, 3, symbol ? 0 : 10).u32(12).u16(12, 0);
        cmap.u32(16 + 12 * glyphs.size(), 0, glyphs.size());
        glyphs.forEach((codePoint, glyph) -> {
            int left = Arrays.stream(glyph.rectangles).mapToInt(r -> r[0]).min().orElse(0);
            if (glyph.rectangles.length > 0) {
                outline(glyf, left, glyph.rectangles);
            }
            loca.u32(glyf.size());
            hmtx.u16(glyph.advance, left);
            cmap.u32(codePoint, codePoint, index(codePoint));
        });
        byte[] name = family.getBytes(UTF_16BE);
        Map<String, Bytes> tables = new TreeMap<>(Map.of("glyf", glyf, "loca", loca, "hmtx", hmtx, "cmap", cmap));
        tables.put(
                "head",
                new Bytes().u32(0x10000, 0, 0, 0x5F0F3CF5, 1000, 0, 0, 0, 0).u16(0, -200, 1000, 800, 0, 8, 2, 1, 0));
        tables.put("hhea", new Bytes().u16(1, 0, 800, -200, 200, 1000, 0, 0, 1000, 1, 0, 0, 0, 0, 0, 0, 0, count));
        if (red != 0) {
            tables.put("COLR", new Bytes().u16(0, 1).u32(14, 20).u16(1, index(red), 0, 1, index(red), 0));
            tables.put("CPAL", new Bytes().u16(0, 1, 1, 1).u32(14).u16(0, 0, 0xFFFF));
        }
        tables.put("maxp", new Bytes().u16(1, 0, count, 400, 100, 0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0));
        tables.put(
                "name",
                new Bytes().u16(0, 1, 18, 3, 1, 0x409, 1, name.length, 0).add(name));
        if (pair != null && legacyKerning) {
            tables.put("kern", new Bytes().u16(0, 1, 0, 20, 1, 1, 6, 0, 0, index(pair[0]), index(pair[1]), pair[2]));
        } else if (pair != null) {
            tables.put("GPOS", gpos());
        }
        if (bitmap != null) {
            tables.keySet().removeAll(List.of("glyf", "loca"));
            tables.put(colour ? "CBLC" : "EBLC", strike());
            tables.put(
                    colour ? "CBDT" : "EBDT", new Bytes().u16(colour ? 3 : 2, 0).add(bitmap.toByteArray()));
        }
        Map<String, byte[]> finished = new TreeMap<>();
        tables.forEach((tag, table) -> finished.put(tag, table.toByteArray()));
        return finished;
    }

    private Bytes strike() {
        int glyph = glyphs.size();
        byte[] lineMetrics = {8, -2, 10, 1, 0, 0, 0, 0, 8, -2, 0, 0};
        Bytes strike = new Bytes().u16(colour ? 3 : 2, 0).u32(1, 56, 24, 1, 0);
        strike.add(lineMetrics).add(lineMetrics).u16(glyph, glyph).add(new byte[] {10, 10, (byte) (colour ? 32 : 1), 1
        });
        return strike.u16(glyph, glyph).u32(8).u16(1, colour ? 17 : 1).u32(4, 0, bitmap.size());
    }

    private Bytes gpos() {
        Bytes gpos = new Bytes().u16(1, 0, 10, 30, 44);
        gpos.u16(1).tag("DFLT").u16(8, 4, 0, 0, 0xFFFF, 1, 0); // One script, with one feature.
        gpos.u16(1).tag("kern").u16(8, 0, 1, 0); // That feature, with one lookup.
        gpos.u16(1, 4, 2, 0, 1, 8); // That lookup, which adjusts pairs.
        return gpos.u16(1, 12, 4, 0, 1, 18, 1, 1, index(pair[0]), 1, index(pair[1]), pair[2]);
    }

    private static void outline(Bytes glyf, int left, int[][] rectangles) {
        glyf.u16(rectangles.length, left, -200, 1000, 800);
        List<int[]> points = new ArrayList<>();
        for (int[] r : rectangles) {
            points.addAll(List.of(new int[][] {{r[0], r[1]}, {r[0], r[3]}, {r[2], r[3]}, {r[2], r[1]}}));
            glyf.u16(points.size() - 1);
        }
        glyf.u16(0);
        points.forEach(point -> glyf.write(1));
        for (int axis = 0; axis < 2; axis++) {
            for (int i = 0; i < points.size(); i++) {
                glyf.u16(points.get(i)[axis] - (i == 0 ? 0 : points.get(i - 1)[axis]));
            }
        }
        glyf.align();
    }

    private int index(int codePoint) {
        return glyphs.headMap(codePoint).size() + 1;
    }

    private static final class Bytes extends ByteArrayOutputStream {
        Bytes u16(int... values) {
            for (int value : values) {
                add(ByteBuffer.allocate(2).putShort((short) value).array());
            }
            return this;
        }

        Bytes u32(int... values) {
            for (int value : values) {
                u16(value >> 16, value);
            }
            return this;
        }

        Bytes tag(String tag) {
            return add(tag.getBytes(US_ASCII));
        }

        Bytes add(byte[] bytes) {
            writeBytes(bytes);
            return this;
        }

        void align() {
            add(new byte[-size() & 3]);
        }
    }
}
