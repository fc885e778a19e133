package dev.kiln.pipeline.kinds.font.raster;

import static org.lwjgl.util.msdfgen.MSDFGen.*;

import dev.kiln.pipeline.kinds.image.RgbaImage;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.List;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.util.msdfgen.MSDFGenBitmap;
import org.lwjgl.util.msdfgen.MSDFGenTransform;
import org.lwjgl.util.msdfgen.MSDFGenVector2;

/**
 * Draws an outline as a multi-channel distance field: the median of three channels keeps corners sharp, and alpha has
 * the true distance. msdfgen assigns the edges to channels, {@link NearestEdges} measures the distances, and msdfgen
 * corrects the texels that would filter badly.
 */
final class DistanceField implements AutoCloseable {
    /** Edges that meet at less than this many radians make a corner. */
    private static final double CORNER_ANGLE = 3;

    private final MemoryStack stack;
    private final PointerBuffer out;
    private final MSDFGenVector2 point;
    private final long shape;

    private DistanceField(MemoryStack stack) {
        this.stack = stack;
        out = stack.mallocPointer(1);
        point = MSDFGenVector2.malloc(stack);
        shape = result(msdf_shape_alloc(out));
    }

    /**
     * Draws a rectangle of the outline's plane. Samples run from 0 at {@code reach} outside the edge to 255 as far
     * inside.
     */
    static RgbaImage draw(GlyphOutline outline, int left, int top, int width, int height, int reach) {
        try (MemoryStack stack = MemoryStack.stackPush();
                DistanceField field = new DistanceField(stack)) {
            outline.contours().forEach(field::addContour);
            check(msdf_shape_edge_colors_ink_trap(field.shape, CORNER_ANGLE));
            NearestEdges nearest = new NearestEdges(left, top, width, height, reach);
            field.addEdgesTo(nearest);
            MSDFGenTransform transform = MSDFGenTransform.calloc(stack);
            transform.scale().set(1, 1);
            transform.translation().set(-left, -top);
            transform.distance_mapping().set(-reach, reach);
            return field.corrected(nearest.samples(), width, height, transform);
        }
    }

    private void addContour(List<double[]> edges) {
        long contour = result(msdf_shape_add_contour(shape, out));
        for (double[] edge : edges) {
            int points = edge.length / 2;
            long segment = result(
                    msdf_segment_alloc(points == 2 ? MSDF_SEGMENT_TYPE_LINEAR : MSDF_SEGMENT_TYPE_QUADRATIC, out));
            check(msdf_contour_add_edge(contour, segment)); // The shape now owns it.
            for (int i = 0; i < points; i++) {
                check(msdf_segment_set_point(segment, i, point.set(edge[2 * i], edge[2 * i + 1])));
            }
        }
    }

    /** Reads the edges back, since colouring splits some of them. */
    private void addEdgesTo(NearestEdges nearest) {
        IntBuffer colour = stack.mallocInt(1);
        long contours = result(msdf_shape_get_contour_count(shape, out));
        for (long contourIndex = 0; contourIndex < contours; contourIndex++) {
            long contour = result(msdf_shape_get_contour(shape, contourIndex, out));
            long edges = result(msdf_contour_get_edge_count(contour, out));
            for (long edgeIndex = 0; edgeIndex < edges; edgeIndex++) {
                long segment = result(msdf_contour_get_edge(contour, edgeIndex, out));
                check(msdf_segment_get_color(segment, colour));
                nearest.add(points(segment), colour.get(0));
            }
        }
    }

    private double[] points(long segment) {
        double[] edge = new double[2 * (int) result(msdf_segment_get_point_count(segment, out))];
        for (int i = 0; i < edge.length / 2; i++) {
            check(msdf_segment_get_point(segment, i, point));
            edge[2 * i] = point.x();
            edge[2 * i + 1] = point.y();
        }
        return edge;
    }

    private RgbaImage corrected(float[] samples, int width, int height, MSDFGenTransform transform) {
        MSDFGenBitmap bitmap = MSDFGenBitmap.calloc(stack);
        check(msdf_bitmap_alloc(MSDF_BITMAP_TYPE_MTSDF, width, height, bitmap));
        try {
            FloatBuffer texels = MemoryUtil.memFloatBuffer(result(msdf_bitmap_get_pixels(bitmap, out)), samples.length);
            texels.put(0, samples);
            check(msdf_error_correction(bitmap, shape, transform));
            texels.get(0, samples);
        } finally {
            msdf_bitmap_free(bitmap);
        }
        byte[] bytes = new byte[samples.length];
        for (int i = 0; i < bytes.length; i++) {
            bytes[i] = (byte) Math.max(0, Math.min(255, Math.round(255 * samples[i])));
        }
        return RgbaImage.of(width, height, ByteBuffer.wrap(bytes));
    }

    /** Checks the status of an msdfgen call, and returns the value that it wrote to {@link #out}. */
    private long result(int status) {
        check(status);
        return out.get(0);
    }

    private static void check(int status) {
        if (status != MSDF_SUCCESS) {
            throw new IllegalStateException("msdfgen failed with error " + status);
        }
    }

    @Override
    public void close() {
        msdf_shape_free(shape);
    }
}
