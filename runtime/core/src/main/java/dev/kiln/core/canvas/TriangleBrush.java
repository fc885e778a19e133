package dev.kiln.core.canvas;

import dev.kiln.core.internal.batch.Pen;
import dev.kiln.core.internal.batch.Recording;
import dev.kiln.core.internal.polygon.EarClipper;
import dev.kiln.core.internal.polygon.Vertices;
import dev.kiln.core.internal.prepared.Region;
import dev.kiln.core.internal.quad.Quads;

/**
 * The detailed way to draw polygons and triangles. Give the vertices, and end with what they make:
 *
 * <pre>{@code
 * canvas.triangles(grass)
 *         .vertex(0, 90, 0, 1, Colors.WHITE)
 *         .vertex(80, 0, 0.5f, 0, Colors.WHITE)
 *         .vertex(160, 90, 1, 1, 0x808080FF)
 *         .drawPolygon();
 * }</pre>
 *
 * They join the batch of the sprites around them. A canvas has one brush, which {@link Canvas#triangles} resets.
 */
public final class TriangleBrush {
    /** The furthest that the soft edge may reach at a sharp corner, as a multiple of its width. */
    private static final float LONGEST_MITER = 8;

    /** An inset so far outside the texture that nothing is clamped, which lets the sampler repeat it. */
    private static final float REPEATS = -16_000;

    private final Recording recording;
    private final PictureSource source;
    private final Vertices vertices = new Vertices();
    private final EarClipper clipper = new EarClipper();

    TriangleBrush(Recording recording, PictureSource source) {
        this.recording = recording;
        this.source = source;
    }

    TriangleBrush reset() {
        recording.requireOpen();
        vertices.clear();
        return this;
    }

    /** Adds a vertex of one colour. */
    public TriangleBrush vertex(float x, float y, int color) {
        return vertex(x, y, 0, 0, color);
    }

    /**
     * Adds a vertex that shows a point of the picture, tinted. The picture spans (0, 0) to (1, 1). Beyond that a texture
     * wraps as it was baked to, and a sprite goes on with its edge.
     */
    public TriangleBrush vertex(float x, float y, float u, float v, int color) {
        Pen pen = recording.pen;
        vertices.add(pen.x(x, y), pen.y(x, y), u, v, Colors.fade(color, pen.opacity));
        return this;
    }

    /** Adds vertices of one colour, which are given as x and y in turn. */
    TriangleBrush vertices(float[] points, int color) {
        if (points.length % 2 != 0) {
            throw new IllegalArgumentException(points.length + " numbers are no points; give an x and a y for each");
        }
        for (int at = 0; at < points.length; at += 2) {
            vertex(points[at], points[at + 1], color);
        }
        return this;
    }

    /** Draws a triangle for each three vertices. Those that share an edge leave no seam, and no edge is smoothed. */
    public void draw() {
        if (vertices.count() % 3 != 0) {
            throw new IllegalStateException(
                    vertices.count() + " vertices make no whole number of triangles; give three for each");
        }
        for (int first = 0; first < vertices.count(); first += 3) {
            triangle(first, first + 1, first + 2);
        }
    }

    /** Draws a triangle for each vertex with the two before it, as for a ribbon or a trail. */
    public void drawStrip() {
        for (int last = 2; last < vertices.count(); last++) {
            triangle(last - 2, last - 1, last);
        }
    }

    /** Fills the outline through the vertices, with a smooth edge. It may be concave, but must not cross itself. */
    public void drawPolygon() {
        vertices.dropRepeats();
        int corners = vertices.count();
        float area = vertices.signedArea(0, corners);
        if (!(Math.abs(area) > 0)) {
            return;
        }
        if (recording.pen.smooth) {
            // The edge fades over one pixel: from an outline half a pixel inside to a clear one half a pixel outside.
            addOutline(corners, -Math.signum(area) / 2, true);
            addOutline(corners, Math.signum(area) / 2, false);
            for (int from = corners - 1, to = 0; to < corners; from = to++) {
                triangle(corners + from, corners + to, 2 * corners + to);
                triangle(corners + from, 2 * corners + to, 2 * corners + from);
            }
        }
        clipper.start(vertices, recording.pen.smooth ? corners : 0, corners, Math.signum(area));
        while (clipper.next()) {
            triangle(clipper.before(), clipper.ear(), clipper.after());
        }
        vertices.truncate(corners);
    }

    /** Adds the outline again, with each side moved this many pixels to the left of its direction. */
    private void addOutline(int corners, float distance, boolean opaque) {
        for (int corner = 0; corner < corners; corner++) {
            float x = vertices.x(corner);
            float y = vertices.y(corner);
            float inX = x - vertices.x((corner + corners - 1) % corners);
            float inY = y - vertices.y((corner + corners - 1) % corners);
            float outX = vertices.x((corner + 1) % corners) - x;
            float outY = vertices.y((corner + 1) % corners) - y;
            float in = (float) Math.sqrt(inX * inX + inY * inY);
            float out = (float) Math.sqrt(outX * outX + outY * outY);
            // The mean of the two normals, divided by its squared length, lies at distance 1 from both sides.
            float normalX = (inY / in + outY / out) / 2;
            float normalY = -(inX / in + outX / out) / 2;
            float reach =
                    distance / Math.max(normalX * normalX + normalY * normalY, 1 / (LONGEST_MITER * LONGEST_MITER));
            int color = opaque ? vertices.color(corner) : Colors.CLEAR;
            vertices.add(x + normalX * reach, y + normalY * reach, vertices.u(corner), vertices.v(corner), color);
        }
    }

    private void triangle(int a, int b, int c) {
        Region region = source.region();
        int style = source.nextStyle(region.rotated) + Quads.TRIANGLE;
        // As for a tile, samples are kept between the centres of the outer texels. At a trimmed edge those are
        // transparent.
        boolean whole = region.firstU == 0 && region.firstV == 0 && region.lastU == 1 && region.lastV == 1;
        float left = whole ? region.left : (int) region.left + 0.5f;
        float top = whole ? region.top : (int) region.top + 0.5f;
        float right = whole ? region.right : Math.max((float) Math.ceil(region.right) - 0.5f, left + 1 / 64f);
        float bottom = whole ? region.bottom : Math.max((float) Math.ceil(region.bottom) - 0.5f, top + 1 / 64f);
        int figure = recording
                .figures
                .add(
                        vertices.x(b),
                        vertices.y(b),
                        vertices.x(c),
                        vertices.y(c),
                        share(vertices.u(a) * region.width, left, right),
                        share(vertices.v(a) * region.height, top, bottom),
                        share(vertices.u(b) * region.width, left, right),
                        share(vertices.v(b) * region.height, top, bottom))
                .show(
                        region.u(left, top),
                        region.v(left, top),
                        region.u(right, bottom),
                        region.v(right, bottom),
                        share(vertices.u(c) * region.width, left, right),
                        share(vertices.v(c) * region.height, top, bottom));
        recording.quads.add(figure, style, vertices.color(a), vertices.x(a), vertices.y(a), 0, 0, whole ? REPEATS : 0);
        recording.quads.colorLatest(vertices.color(b), vertices.color(c));
    }

    private static float share(float value, float from, float to) {
        return (value - from) / (to - from);
    }
}
