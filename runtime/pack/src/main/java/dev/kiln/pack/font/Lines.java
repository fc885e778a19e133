package dev.kiln.pack.font;

import java.util.Arrays;
import java.util.Objects;

/** The lines of a laid-out text: where each starts in the text, and where it lies. */
final class Lines {
    private final Cells cells;
    private final Line line;

    private int[] starts = {};

    // In texels.
    private float[] widths = {};
    private float[] lefts = {};

    private int count;
    private float widest;

    // In the unit of the size.
    private float ascent;
    private float descent;
    private float step;
    private boolean snap;

    Lines(Cells cells) {
        this.cells = cells;
        line = new Line(cells);
        makeRoom();
    }

    /** Breaks the text into lines of at most {@code room} texels. */
    void fill(Font font, float room) {
        makeRoom();
        count = 0;
        widest = 0;
        do {
            line.set(font, starts[count], room);
            widths[count] = line.width();
            widest = Math.max(widest, line.width());
            starts[++count] = line.next();
        } while (line.next() < cells.length || line.isForced());
    }

    /** Aligns the lines in a box of so many texels. */
    void align(Font font, Align align, float box) {
        for (int each = 0; each < count; each++) {
            float share = align.share(isRightToLeft(each));
            lefts[each] = font.onGrid(box * share) - font.onGrid(widths[each] * share);
        }
    }

    void stack(float lineAscent, float lineDescent, float baselineStep, boolean wholeBaselines) {
        ascent = lineAscent;
        descent = lineDescent;
        step = baselineStep;
        snap = wholeBaselines;
    }

    private void makeRoom() {
        if (starts.length < cells.capacity() + 2) {
            starts = new int[cells.capacity() + 2];
            widths = new float[starts.length];
            lefts = new float[starts.length];
        }
    }

    int count() {
        return count;
    }

    /** Where a line starts in the text. The one after the last starts at the end. */
    int start(int line) {
        return starts[Objects.checkIndex(line, count + 1)];
    }

    /** The line that a char is on. The end of the text is on the last. */
    int of(int index) {
        int found = Arrays.binarySearch(starts, 0, count, index);
        return found < 0 ? -found - 2 : found;
    }

    /** The line that is nearest to a height. */
    int at(float y) {
        float between = (step - ascent - descent) / 2;
        return Math.max(0, Math.min(count - 1, (int) ((y + between) / step)));
    }

    boolean isRightToLeft(int line) {
        return cells.bidi.paragraphLevel(starts[line]) == 1;
    }

    float widest() {
        return widest;
    }

    float left(int line) {
        return lefts[line];
    }

    float width(int line) {
        return widths[line];
    }

    float top(int line) {
        return line * step;
    }

    float baseline(int line) {
        return snap ? Math.round(ascent + top(line)) : ascent + top(line);
    }

    float bottom(int line) {
        return ascent + descent + top(line);
    }
}
