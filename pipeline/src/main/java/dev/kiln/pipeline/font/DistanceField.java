package dev.kiln.pipeline.font;

import static org.lwjgl.util.msdfgen.MSDFGen.*;

import dev.kiln.pipeline.image.Image;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.util.List;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.util.msdfgen.MSDFGenBitmap;
import org.lwjgl.util.msdfgen.MSDFGenMultichannelConfig;
import org.lwjgl.util.msdfgen.MSDFGenTransform;
import org.lwjgl.util.msdfgen.MSDFGenVector2;

/** Has msdfgen draw an outline: three channels whose median keeps corners, and the true distance in alpha. */
final class DistanceField {
    /** Edges that meet at less than this many radians make a corner. */
    private static final double CORNER_ANGLE = 3;

    /** msdfgen's default for both of its error correction thresholds. */
    private static final double CORRECTION_RATIO = 10 / 9.0;

    private static final int CHANNELS = 4;

    private DistanceField() {}

    /** A rectangle of the outline's plane. Samples are 0 at {@code reach} outside, and 255 as far in. */
    static Image draw(Outline outline, int left, int top, int width, int height, int reach) {
        if (outline.contours().isEmpty()) {
            return new Image(width, height);
        }
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer out = stack.mallocPointer(1);
            check(msdf_shape_alloc(out));
            long shape = out.get(0);
            MSDFGenBitmap bitmap = MSDFGenBitmap.calloc(stack);
            try {
                MSDFGenVector2 point = MSDFGenVector2.malloc(stack);
                for (List<double[]> contour : outline.contours()) {
                    addContour(shape, contour, out, point);
                }
                check(msdf_shape_normalize(shape));
                check(msdf_shape_edge_colors_ink_trap(shape, CORNER_ANGLE));
                check(msdf_bitmap_alloc(MSDF_BITMAP_TYPE_MTSDF, width, height, bitmap));
                MSDFGenTransform transform = MSDFGenTransform.calloc(stack);
                transform.scale().set(1, 1);
                transform.translation().set(-left, -top);
                transform.distance_mapping().set(-reach, reach);
                // The outline has no overlaps left, and looking for them is slow.
                MSDFGenMultichannelConfig config = MSDFGenMultichannelConfig.calloc(stack)
                        .overlap_support(MSDF_FALSE)
                        .mode(MSDF_ERROR_CORRECTION_MODE_EDGE_PRIORITY)
                        .distance_check_mode(MSDF_DISTANCE_CHECK_MODE_AT_EDGE)
                        .min_deviation_ratio(CORRECTION_RATIO)
                        .min_improve_ratio(CORRECTION_RATIO);
                check(msdf_generate_mtsdf_with_config(bitmap, shape, transform, config));
                check(msdf_bitmap_get_pixels(bitmap, out));
                return quantized(MemoryUtil.memFloatBuffer(out.get(0), width * height * CHANNELS), width, height);
            } finally {
                if (MemoryUtil.memGetAddress(bitmap.address() + MSDFGenBitmap.HANDLE) != MemoryUtil.NULL) {
                    msdf_bitmap_free(bitmap);
                }
                msdf_shape_free(shape);
            }
        }
    }

    private static void addContour(long shape, List<double[]> edges, PointerBuffer out, MSDFGenVector2 point) {
        check(msdf_shape_add_contour(shape, out));
        long contour = out.get(0);
        for (double[] edge : edges) {
            int points = edge.length / 2;
            check(msdf_segment_alloc(points == 2 ? MSDF_SEGMENT_TYPE_LINEAR : MSDF_SEGMENT_TYPE_QUADRATIC, out));
            long segment = out.get(0);
            for (int i = 0; i < points; i++) {
                check(msdf_segment_set_point(segment, i, point.set(edge[2 * i], edge[2 * i + 1])));
            }
            check(msdf_contour_add_edge(contour, segment)); // The shape now owns it.
        }
    }

    private static Image quantized(FloatBuffer distances, int width, int height) {
        byte[] samples = new byte[distances.remaining()];
        for (int i = 0; i < samples.length; i++) {
            samples[i] = (byte) Math.max(0, Math.min(255, Math.round(255 * distances.get(i))));
        }
        return Image.of(width, height, ByteBuffer.wrap(samples));
    }

    private static void check(int result) {
        if (result != MSDF_SUCCESS) {
            throw new IllegalStateException("msdfgen failed with error " + result);
        }
    }
}
