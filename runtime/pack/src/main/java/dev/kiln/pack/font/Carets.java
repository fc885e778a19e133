package dev.kiln.pack.font;

import dev.kiln.pack.internal.text.Clusters;
import java.util.Objects;

/**
 * Maps between the points of a {@link TextLayout} and the places in its text where a caret may stand.
 *
 * <pre>{@code
 * Carets carets = layout.carets();
 * int caret = carets.at(pointerX, pointerY);
 * drawBar(carets.x(caret), carets.top(caret), carets.bottom(caret));
 * }</pre>
 *
 * A caret is an index from 0 to the length of the text. It stands between clusters, such as a letter with its accents,
 * a conjunct or an emoji; an index inside one counts as its start. The answers are for the layout's latest text, in
 * its coordinates, and nothing here allocates.
 */
public final class Carets {
    private final Cells cells;
    private final Lines lines;
    private float scale;

    Carets(Cells cells, Lines lines) {
        this.cells = cells;
        this.lines = lines;
    }

    void scale(float unitsPerTexel) {
        scale = unitsPerTexel;
    }

    /** The caret that is nearest to a point, which may lie outside the text. */
    public int at(float x, float y) {
        int line = lines.at(y);
        return nearest(line, x, 0, lines.start(line));
    }

    /** The x of a caret. Where two directions meet, it stands by the text that runs as the paragraph does. */
    public float x(int caret) {
        int index = start(caret);
        int line = lines.of(index);
        int base = lines.isRightToLeft(line) ? 1 : 0;
        boolean first = index == lines.start(line);
        boolean last = index == cells.length;
        int levelBefore = first ? base : cells.bidi.level(previous(index));
        int levelAfter = last ? base : cells.bidi.level(index);
        if (!last && levelAfter <= levelBefore) {
            return side(index, levelAfter % 2);
        } else if (!first && levelBefore <= levelAfter) {
            return side(previous(index), 1 - levelBefore % 2);
        }
        return (lines.left(line) + (first == (base == 1) ? lines.width(line) : 0)) * scale;
    }

    /** The top of a caret's line. */
    public float top(int caret) {
        return lines.top(line(caret));
    }

    /** The bottom of a caret's line. */
    public float bottom(int caret) {
        return lines.bottom(line(caret));
    }

    /** The caret after the next cluster in the text, which Delete removes. At the end, the same one. */
    public int next(int caret) {
        int index = Math.min(start(caret) + 1, cells.length);
        while (!cells.has(index, Clusters.START)) {
            index++;
        }
        return index;
    }

    /** The caret before the previous cluster in the text. At the start, the same one. */
    public int previous(int caret) {
        return start(Math.max(0, Objects.checkIndex(caret, cells.length + 1) - 1));
    }

    /**
     * Returns the caret that the left arrow key moves to. That is the next one on the screen or, at the line's edge,
     * one on another line.
     */
    public int left(int caret) {
        return beside(caret, -1);
    }

    /** The caret that the right arrow key leads to. */
    public int right(int caret) {
        return beside(caret, 1);
    }

    /** The line of a caret, from 0. One at a wrap is on the later line. */
    public int line(int caret) {
        return lines.of(start(caret));
    }

    /** The first caret of a line. */
    public int lineStart(int line) {
        return lines.start(Objects.checkIndex(line, lines.count()));
    }

    /** The last caret of a line. */
    public int lineEnd(int line) {
        return Objects.checkIndex(line, lines.count()) == lines.count() - 1
                ? cells.length
                : previous(lines.start(line + 1));
    }

    /**
     * The left side of the cluster that a char is in. A selection in text of two directions may be in several pieces,
     * so fill it cluster by cluster, from here to {@link #clusterRight}.
     */
    public float clusterLeft(int index) {
        return side(start(Objects.checkIndex(index, cells.length)), 0);
    }

    /** The right side of the cluster that a char is in. */
    public float clusterRight(int index) {
        return side(start(Objects.checkIndex(index, cells.length)), 1);
    }

    /** Whether the paragraph of a caret runs from right to left. */
    public boolean isRightToLeft(int caret) {
        return lines.isRightToLeft(line(caret));
    }

    private int start(int caret) {
        int index = Objects.checkIndex(caret, cells.length + 1);
        while (index > 0 && !cells.has(index, Clusters.START)) {
            index--;
        }
        return index;
    }

    private int beside(int caret, int way) {
        int line = line(caret);
        int found = nearest(line, x(caret), way, -1);
        if (found >= 0) {
            return found;
        } else if ((way > 0) == lines.isRightToLeft(line)) {
            return line > 0 ? lineEnd(line - 1) : start(caret);
        }
        return line + 1 < lines.count() ? lines.start(line + 1) : start(caret);
    }

    /**
     * Finds the caret of a line that is nearest to {@code x}: to its left if {@code way} is -1, to its right if 1, or
     * on either side if 0.
     */
    private int nearest(int line, float x, int way, int otherwise) {
        int best = otherwise;
        float least = Float.POSITIVE_INFINITY;
        // Sums of advances that should be equal may differ in their last bits.
        float slack = scale / 64;
        for (int caret = lines.start(line), end = lineEnd(line); caret <= end; caret++) {
            if (cells.has(caret, Clusters.START)) {
                float distance = way == 0 ? Math.abs(x(caret) - x) : (x(caret) - x) * way;
                if (distance < least && (way == 0 || distance > slack)) {
                    best = caret;
                    least = distance;
                }
            }
        }
        return best;
    }

    /** Returns the left (0) or right (1) side of a cluster. The clusters of a ligature share its width evenly. */
    private float side(int cluster, int side) {
        int first = cluster;
        while (cells.has(first, Cells.INNER)) {
            first--;
        }
        int before = 0;
        int count = 0;
        float width = 0;
        for (int at = first; at == first || cells.has(at, Cells.INNER) || !cells.has(at, Clusters.START); at++) {
            before = at == cluster ? count : before;
            count += at == first || cells.has(at, Clusters.START) ? 1 : 0;
            width += cells.advances[at];
        }
        int place = cells.bidi.level(first) % 2 == 0 ? before : count - 1 - before;
        return (lines.left(lines.of(first)) + cells.lefts[first] + width * (place + side) / count) * scale;
    }
}
