package dev.kiln.pipeline.kinds.font.woff2;

import java.util.Arrays;

/** Rebuilds the {@code glyf}, {@code loca} and {@code hmtx} tables from the streams that WOFF2 splits them into. */
final class Glyf {
    private static final int STREAM_COUNT = 7;
    private static final int MAX_POINTS = 0xFFFF;

    // The flags of a component.
    private static final int WORD_ARGUMENTS = 0x1;
    private static final int SCALE = 0x8;
    private static final int MORE_COMPONENTS = 0x20;
    private static final int TWO_SCALES = 0x40;
    private static final int MATRIX = 0x80;
    private static final int INSTRUCTIONS = 0x100;

    private final Woff2Input contourCounts;
    private final Woff2Input pointCounts;
    private final Woff2Input pointFlags;
    private final Woff2Input coordinates;
    private final Woff2Input components;
    private final Woff2Input boxes;
    private final Woff2Input instructions;

    private final SfntOutput glyf = new SfntOutput();
    private final SfntOutput loca = new SfntOutput();
    private final int[] leftEdges;

    Glyf(Woff2Input table) {
        table.i32(); // Reserved, and the flags: overlap bits matter only to Apple's rasteriser.
        leftEdges = new int[table.u16()];
        table.u16(); // The index format: this always writes the long one.
        Woff2Input sizes = table.take(STREAM_COUNT * Integer.BYTES);
        contourCounts = table.take(sizes.i32());
        pointCounts = table.take(sizes.i32());
        pointFlags = table.take(sizes.i32());
        coordinates = table.take(sizes.i32());
        components = table.take(sizes.i32());
        boxes = table.take(sizes.i32());
        instructions = table.take(sizes.i32());

        byte[] boxBits = boxes.array((leftEdges.length + 31) / 32 * 4);
        for (int glyph = 0; glyph < leftEdges.length; glyph++) {
            loca.write32(glyf.size());
            int contours = contourCounts.i16();
            boolean hasBox = (boxBits[glyph >> 3] & 0x80 >> (glyph & 7)) != 0;
            if (contours > 0) {
                simple(glyph, contours, hasBox);
            } else if (contours < 0) {
                composite(glyph);
            }
            glyf.align();
            if (glyf.size() > Woff2.MAX_SIZE) {
                throw Woff2.damaged("its outlines unpack to more than 256 MiB");
            }
        }
        loca.write32(glyf.size());
    }

    byte[] glyf() {
        return glyf.toByteArray();
    }

    /** The offsets of the glyphs, in the long format. */
    byte[] loca() {
        return loca.toByteArray();
    }

    /** The metrics, with the side bearings that were left out for being equal to the glyphs' left edges. */
    byte[] hmtx(Woff2Input table, int advanceCount) {
        int omitted = table.u8();
        Woff2Input advances = table.take(2 * advanceCount);
        SfntOutput hmtx = new SfntOutput();
        for (int glyph = 0; glyph < leftEdges.length; glyph++) {
            if (glyph < advanceCount) {
                hmtx.write16(advances.u16());
            }
            hmtx.write16((omitted & (glyph < advanceCount ? 1 : 2)) != 0 ? leftEdges[glyph] : table.i16());
        }
        return hmtx.toByteArray();
    }

    private void simple(int glyph, int contours, boolean hasBox) {
        int[] ends = new int[contours];
        int points = 0;
        for (int contour = 0; contour < contours; contour++) {
            points += pointCounts.packed16();
            ends[contour] = points - 1;
            if (points == 0 || points > MAX_POINTS) {
                throw Woff2.damaged("glyph " + glyph + " has " + points + " points");
            }
        }
        byte[] flags = pointFlags.array(points);
        int[] xSteps = new int[points];
        int[] ySteps = new int[points];
        for (int point = 0; point < points; point++) {
            step(flags[point] & 0x7F, point, xSteps, ySteps);
            flags[point] = (byte) (flags[point] >= 0 ? 1 : 0); // On the curve or not, with both steps as words.
        }
        header(glyph, contours, hasBox ? storedBox() : box(xSteps, ySteps));
        glyf.write16(ends);
        copyInstructions();
        glyf.writeBytes(flags);
        glyf.write16(xSteps);
        glyf.write16(ySteps);
    }

    /** Decodes a triplet. The code's low two bits are the signs, and the rest chooses the widths and the bases. */
    private void step(int code, int point, int[] xSteps, int[] ySteps) {
        int x = 0;
        int y = 0;
        if (code < 10) {
            y = (code >> 1 << 8) + coordinates.u8();
        } else if (code < 20) {
            x = (code - 10 >> 1 << 8) + coordinates.u8();
        } else if (code < 84) {
            int both = coordinates.u8();
            x = 1 + (code - 20) / 16 * 16 + (both >> 4);
            y = 1 + (code - 20) / 4 % 4 * 16 + (both & 0xF);
        } else if (code < 120) {
            x = 1 + (code - 84) / 12 * 256 + coordinates.u8();
            y = 1 + (code - 84) / 4 % 3 * 256 + coordinates.u8();
        } else if (code < 124) {
            int both = coordinates.u16() << 8 | coordinates.u8();
            x = both >> 12;
            y = both & 0xFFF;
        } else {
            x = coordinates.u16();
            y = coordinates.u16();
        }
        xSteps[point] = (code & 1) != 0 ? x : -x;
        ySteps[point] = (code & (code < 10 ? 1 : 2)) != 0 ? y : -y;
    }

    private void composite(int glyph) {
        header(glyph, -1, storedBox());
        boolean hinted = false;
        for (int flags = MORE_COMPONENTS; (flags & MORE_COMPONENTS) != 0; ) {
            flags = components.u16();
            hinted |= (flags & INSTRUCTIONS) != 0;
            int arguments = (flags & WORD_ARGUMENTS) != 0 ? 4 : 2;
            int transform = (flags & SCALE) != 0 ? 2 : (flags & TWO_SCALES) != 0 ? 4 : (flags & MATRIX) != 0 ? 8 : 0;
            glyf.write16(flags, components.u16());
            glyf.writeBytes(components.array(arguments + transform));
        }
        if (hinted) {
            copyInstructions();
        }
    }

    private void header(int glyph, int contours, int[] box) {
        leftEdges[glyph] = box[0];
        glyf.write16(contours);
        glyf.write16(box);
    }

    private void copyInstructions() {
        int size = coordinates.packed16();
        glyf.write16(size);
        glyf.writeBytes(instructions.array(size));
    }

    private int[] storedBox() {
        return new int[] {boxes.i16(), boxes.i16(), boxes.i16(), boxes.i16()};
    }

    private static int[] box(int[] xSteps, int[] ySteps) {
        int[] box = new int[4];
        Arrays.fill(box, 0, 2, Integer.MAX_VALUE);
        Arrays.fill(box, 2, 4, Integer.MIN_VALUE);
        for (int point = 0, x = 0, y = 0; point < xSteps.length; point++) {
            x += xSteps[point];
            y += ySteps[point];
            box[0] = Math.min(box[0], x);
            box[1] = Math.min(box[1], y);
            box[2] = Math.max(box[2], x);
            box[3] = Math.max(box[3], y);
        }
        return box;
    }
}
