package dev.kiln.pipeline.kinds.texture;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** One unsigned BC6H block, given as two little-endian words, which decodes to 16 texels. */
final class Bc6h {
    /**
     * Each mode's number, and then where its bits go in the order of the block. {@code g2:03} is bits 0 to 3 of end
     * point 2's green, in hexadecimal, and {@code g2:4} its bit 4.
     */
    private static final String LAYOUTS = """
            0 g2:4 b2:4 b3:4 r0:09 g0:09 b0:09 r1:04 g3:4 g2:03 g1:04 b3:0 g3:03 b1:04 b3:1 b2:03 r2:04 b3:2 r3:04 b3:3
            1 g2:5 g3:45 r0:06 b3:01 b2:4 g0:06 b2:5 b3:2 g2:4 b0:06 b3:3 b3:54 r1:05 g2:03 g1:05 g3:03 b1:05 b2:03 \
            r2:05 r3:05
            2 r0:09 g0:09 b0:09 r1:04 r0:a g2:03 g1:03 g0:a b3:0 g3:03 b1:03 b0:a b3:1 b2:03 r2:04 b3:2 r3:04 b3:3
            6 r0:09 g0:09 b0:09 r1:03 r0:a g3:4 g2:03 g1:04 g0:a g3:03 b1:03 b0:a b3:1 b2:03 r2:03 b3:0 b3:2 r3:03 \
            g2:4 b3:3
            10 r0:09 g0:09 b0:09 r1:03 r0:a b2:4 g2:03 g1:03 g0:a b3:0 g3:03 b1:04 b0:a b2:03 r2:03 b3:12 r3:03 b3:43
            14 r0:08 b2:4 g0:08 g2:4 b0:08 b3:4 r1:04 g3:4 g2:03 g1:04 b3:0 g3:03 b1:04 b3:1 b2:03 r2:04 b3:2 r3:04 b3:3
            18 r0:07 g3:4 b2:4 g0:07 b3:2 g2:4 b0:07 b3:34 r1:05 g2:03 g1:04 b3:0 g3:03 b1:04 b3:1 b2:03 r2:05 r3:05
            22 r0:07 b3:0 b2:4 g0:07 g2:54 b0:07 g3:5 b3:4 r1:04 g3:4 g2:03 g1:05 g3:03 b1:04 b3:1 b2:03 r2:04 b3:2 \
            r3:04 b3:3
            26 r0:07 b3:1 b2:4 g0:07 b2:5 g2:4 b0:07 b3:54 r1:04 g3:4 g2:03 g1:04 b3:0 g3:03 b1:05 b2:03 r2:04 b3:2 \
            r3:04 b3:3
            30 r0:05 g3:4 b3:01 b2:4 g0:05 g2:5 b2:5 b3:2 g2:4 b0:05 g3:5 b3:3 b3:54 r1:05 g2:03 g1:05 g3:03 b1:05 \
            b2:03 r2:05 r3:05
            3 r0:09 g0:09 b0:09 r1:09 g1:09 b1:09
            7 r0:09 g0:09 b0:09 r1:08 r0:a g1:08 g0:a b1:08 b0:a
            11 r0:09 g0:09 b0:09 r1:07 r0:ba g1:07 g0:ba b1:07 b0:ba
            15 r0:09 g0:09 b0:09 r1:03 r0:fa g1:03 g0:fa b1:03 b0:fa
            """;

    private static final int SIDE = 4;
    private static final int END_POINTS = 4;
    private static final int COLOURS = 3;
    private static final Map<Integer, Field[]> MODES = new HashMap<>();

    /** Bits of one value, from {@code first} to {@code last}, which may be the lower. */
    private record Field(int channel, int endPoint, int first, int last) {
        static Field of(String text) {
            return new Field(
                    "rgb".indexOf(text.charAt(0)),
                    text.charAt(1) - '0',
                    Character.digit(text.charAt(3), 16),
                    Character.digit(text.charAt(text.length() - 1), 16));
        }
    }

    static {
        LAYOUTS.lines()
                .map(line -> line.split(" "))
                .forEach(words -> MODES.put(
                        Integer.valueOf(words[0]),
                        Arrays.stream(words).skip(1).map(Field::of).toArray(Field[]::new)));
    }

    private final Bc7 bits;

    Bc6h(long low, long high) {
        bits = new Bc7(low, high);
    }

    /** Puts the block's corner at {@code left}, {@code top}. A mode that is reserved gives black. */
    void decode(Raster into, int left, int top) {
        int mode = bits.next(2);
        mode |= mode < 2 ? 0 : bits.next(3) << 2;
        int[][] ends = endPoints(MODES.getOrDefault(mode, new Field[0]));
        boolean halved = (mode & 3) != 3;
        int partition = halved ? bits.next(5) : 0;
        int[] weights = bits.weights(halved ? 2 : 1, partition, halved ? 3 : 4);
        for (int i = 0; i < weights.length; i++) {
            int first = halved ? 2 * Bc7.half(partition, i) : 0;
            int at = into.index(left + i % SIDE, top + i / SIDE);
            for (int channel = 0; channel < COLOURS; channel++) {
                int mixed = ends[channel][first] * (64 - weights[i]) + ends[channel][first + 1] * weights[i] + 32 >> 6;
                into.values()[at + channel] = Sample.widen(mixed * 31 >> 6);
            }
            into.values()[at + Raster.ALPHA] = 1;
        }
    }

    /** In 16 bits. End points that are stored with fewer bits than the first are signed differences from it. */
    private int[][] endPoints(Field[] fields) {
        int[][] ends = new int[COLOURS][END_POINTS];
        int[][] widths = new int[COLOURS][END_POINTS];
        for (Field field : fields) {
            int step = field.last() < field.first() ? -1 : 1;
            for (int bit = field.first(); bit != field.last() + step; bit += step) {
                ends[field.channel()][field.endPoint()] |= bits.next(1) << bit;
                widths[field.channel()][field.endPoint()]++;
            }
        }
        for (int channel = 0; channel < COLOURS; channel++) {
            int width = widths[channel][0];
            int most = (1 << width) - 1;
            for (int end = END_POINTS - 1; end >= 0; end--) {
                int value = ends[channel][end];
                if (widths[channel][end] < width) {
                    int unused = Integer.SIZE - widths[channel][end];
                    value = ends[channel][0] + (value << unused >> unused) & most;
                }
                ends[channel][end] =
                        width == 16 || value == 0 ? value : value == most ? 0xFFFF : (value << 16) + 0x8000 >> width;
            }
        }
        return ends;
    }
}
