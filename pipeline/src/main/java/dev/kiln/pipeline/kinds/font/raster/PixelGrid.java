package dev.kiln.pipeline.kinds.font.raster;

import dev.kiln.pipeline.kinds.font.face.Face;
import java.awt.geom.PathIterator;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/**
 * Finds the size that a pixel font was drawn for from the positions of its corners, since the file does not state it.
 */
final class PixelGrid {
    private static final int SMALLEST = 4;
    private static final int LARGEST = 64;
    private static final int SAMPLE_GLYPHS = 64;

    /**
     * How far a corner may be off the grid, in pixels. The em is seldom a multiple of the size, so corners were
     * rounded.
     */
    private static final double TOLERANCE = 0.08;

    private static final double SHARE_ON_GRID = 0.97;

    private PixelGrid() {}

    /** The fewest pixels per em at which the face's glyphs are made of whole pixels. Empty if it is no pixel font. */
    static OptionalInt size(Face face) {
        List<Double> ems = new ArrayList<>();
        face.codePoints().stream()
                .filter(codePoint -> codePoint > ' ')
                .limit(SAMPLE_GLYPHS)
                .forEach(codePoint -> addSpans(face, face.glyphIndex(codePoint), ems));
        return IntStream.rangeClosed(SMALLEST, LARGEST)
                .filter(size -> !ems.isEmpty()
                        && ems.stream().filter(em -> isWhole(em * size)).count() >= SHARE_ON_GRID * ems.size())
                .findFirst();
    }

    /** Adds how far each point is from the glyph's first, since some fonts shift the whole glyph off the grid. */
    private static void addSpans(Face face, int index, List<Double> ems) {
        double[] first = new double[6];
        double[] point = new double[6];
        PathIterator path = face.path(index).getPathIterator(null);
        if (!path.isDone()) {
            path.currentSegment(first);
        }
        for (; !path.isDone(); path.next()) {
            path.currentSegment(point);
            for (int axis = 0; axis < 2; axis++) {
                if (point[axis] != first[axis]) {
                    ems.add((point[axis] - first[axis]) / face.unitsPerEm());
                }
            }
        }
    }

    private static boolean isWhole(double pixels) {
        return Math.abs(pixels - Math.rint(pixels)) <= TOLERANCE;
    }
}
