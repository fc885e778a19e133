package dev.kiln.pack.font;

import static dev.kiln.pack.internal.layout.FontLayout.*;

import dev.kiln.pack.internal.cursor.Struct;
import dev.kiln.pack.internal.cursor.Table;

/**
 * The pieces of text that the bake shaped, in sorted order, each with its positioned glyphs. All are validated when
 * this is made, so no later read can fail.
 */
final class ShapedRuns {
    private static final int FILTER_SIZE = 1024;

    private final Table runs;
    private final Table text;
    private final Table parts;
    private final Languages languages;

    /** A bit filter on the first two chars of each run. It lets nearly all plain text skip the search. */
    private final long[] filter = new long[FILTER_SIZE];

    ShapedRuns(Struct root, Glyphs glyphs) {
        runs = root.table(RUNS, RUN_SIZE);
        text = root.table(RUN_TEXT, Character.BYTES);
        parts = root.table(PARTS, PART_SIZE);
        languages = new Languages(root);
        for (int run = 0; run < count(); run++) {
            check(root, glyphs, run);
            if ((contexts(run) & context(0, false)) != 0) {
                filter[charAt(run, 0) % FILTER_SIZE] |= length(run) == 1 ? -1 : 1L << charAt(run, 1);
            }
        }
    }

    private void check(Struct root, Glyphs glyphs, int run) {
        if (firstChar(run + 1) <= firstChar(run)
                || firstChar(run + 1) > text.count()
                || firstPart(run + 1) < firstPart(run)
                || firstPart(run + 1) > parts.count()
                || !glyphs.hasKerning(kerningRow(run), kerningColumn(run))) {
            throw root.damaged("run " + run + " lies outside its tables");
        }
        for (int part = firstPart(run), cell = 0; part < firstPart(run + 1); cell = cell(part++)) {
            if (glyph(part) < 0 || glyph(part) >= glyphs.count() || cell(part) < cell || cell(part) >= length(run)) {
                throw root.damaged("part " + part + " has no glyph or no char");
            }
            Glyphs.checkLength(root, advance(part), "an advance", -LONGEST);
            Glyphs.checkLength(root, x(part), "an offset", -LONGEST);
            Glyphs.checkLength(root, y(part), "an offset", -LONGEST);
        }
    }

    Languages languages() {
        return languages;
    }

    int count() {
        return runs.count();
    }

    /** False only if no run starts with these chars, where they run from left to right and join nothing. */
    boolean mayStart(char first, char second) {
        return (filter[first % FILTER_SIZE] >>> second & 1) != 0;
    }

    /** Of runs that agree in their first {@code depth} chars, the first whose next char is at least {@code least}. */
    int firstFrom(int from, int to, int depth, int least) {
        int low = from;
        int high = to;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (depth >= length(middle) || charAt(middle, depth) < least) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    int length(int run) {
        return firstChar(run + 1) - firstChar(run);
    }

    int contexts(int run) {
        return runs.u8(run, RUN_CONTEXTS);
    }

    int language(int run) {
        return runs.u8(run, RUN_LANGUAGE);
    }

    int kerningRow(int run) {
        return runs.u16(run, RUN_KERNING_ROW);
    }

    int kerningColumn(int run) {
        return runs.u16(run, RUN_KERNING_COLUMN);
    }

    int firstPart(int run) {
        return run == 0 ? 0 : runs.i32(run - 1, RUN_PARTS_END);
    }

    int glyph(int part) {
        return parts.i32(part, PART_GLYPH);
    }

    /** Where in the run's text the part's cell starts. */
    int cell(int part) {
        return parts.u16(part, PART_CELL);
    }

    boolean startsWord(int part) {
        return parts.u8(part, PART_STARTS_WORD) != 0;
    }

    float advance(int part) {
        return parts.f32(part, PART_ADVANCE);
    }

    float x(int part) {
        return parts.f32(part, PART_X);
    }

    float y(int part) {
        return parts.f32(part, PART_Y);
    }

    private int firstChar(int run) {
        return run == 0 ? 0 : runs.i32(run - 1, RUN_TEXT_END);
    }

    private int charAt(int run, int index) {
        return text.u16(firstChar(run) + index, 0);
    }
}
