package dev.kiln.pipeline.kinds.font.raster;

import dev.kiln.pipeline.kinds.font.face.Face;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Measures a typeface's strokes, which decide how many texels its distance field needs. */
final class StrokeWidths {
    private static final String SAMPLE = "aeosEHNあ書한";
    private static final double SCALE = 100;

    /** The share of edges that may be thinner than the result, to allow for the tips of serifs and tapered strokes. */
    private static final double TIPS = 0.15;

    private record Crossing(double thickness, double length) {}

    private StrokeWidths() {}

    /** The width of the face's thin strokes in ems, or 1 if it has none of the sample's characters. */
    static double thin(Face face) {
        List<Crossing> crossings = new ArrayList<>();
        for (int index : SAMPLE.codePoints().map(face::glyphIndex).toArray()) {
            if (index != Face.NO_GLYPH) {
                List<double[]> edges = new ArrayList<>();
                GlyphOutline.flattened(face.path(index), SCALE / face.unitsPerEm())
                        .contours()
                        .forEach(edges::addAll);
                edges.forEach(edge -> crossings.add(cross(edge, edges)));
            }
        }
        crossings.sort(Comparator.comparingDouble(Crossing::thickness));
        double left = TIPS * crossings.stream().mapToDouble(Crossing::length).sum();
        for (Crossing crossing : crossings) {
            left -= crossing.length();
            if (left <= 0) {
                return Math.min(1, crossing.thickness() / SCALE);
            }
        }
        return 1;
    }

    /** Casts a ray from the middle of an edge into the ink, as far as the next edge. */
    private static Crossing cross(double[] edge, List<double[]> edges) {
        double x = (edge[0] + edge[2]) / 2;
        double y = (edge[1] + edge[3]) / 2;
        double length = StrictMath.hypot(edge[2] - edge[0], edge[3] - edge[1]);
        double inwardX = (edge[3] - edge[1]) / length;
        double inwardY = (edge[0] - edge[2]) / length;
        double nearest = Double.POSITIVE_INFINITY;
        for (double[] other : edges) {
            double alongX = other[2] - other[0];
            double alongY = other[3] - other[1];
            double turn = inwardX * alongY - inwardY * alongX;
            double distance = ((other[0] - x) * alongY - (other[1] - y) * alongX) / turn;
            double share = ((other[0] - x) * inwardY - (other[1] - y) * inwardX) / turn;
            if (other != edge && distance > 0 && share >= 0 && share <= 1) {
                nearest = Math.min(nearest, distance);
            }
        }
        return new Crossing(nearest, length);
    }
}
