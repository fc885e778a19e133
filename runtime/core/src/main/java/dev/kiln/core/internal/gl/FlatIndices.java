package dev.kiln.core.internal.gl;

import static dev.kiln.core.internal.gl.binding.GlConstants.*;

import dev.kiln.core.gpu.IndexType;
import dev.kiln.core.gpu.Primitive;
import dev.kiln.core.internal.backend.BoundResources;
import dev.kiln.core.internal.backend.Program;
import dev.kiln.core.internal.gl.binding.Gl.ObjectType;
import dev.kiln.pack.shader.Variable.Interpolation;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Objects;

/**
 * Emulates Vulkan's provoking vertex on ES. A {@code flat} varying should come from a primitive's first vertex, but ES
 * always takes the last. So a pipeline that has one draws through indices that put each primitive's first vertex last
 * and keep its winding.
 */
final class FlatIndices {
    private final GlState state;
    private final int buffer;
    private final int corners;
    private final boolean strip;
    private ByteBuffer indices = ByteBuffer.allocateDirect(0);

    FlatIndices(GlState state, Primitive primitive) {
        this.state = state;
        buffer = state.generate(ObjectType.BUFFER);
        corners = primitive == Primitive.LINES || primitive == Primitive.LINE_STRIP ? 2 : 3;
        strip = primitive == Primitive.LINE_STRIP || primitive == Primitive.TRIANGLE_STRIP;
    }

    static boolean areNeeded(GlDriver driver, Program program) {
        return driver.backend.isEs()
                && !program.isCompute()
                && program.desc().primitive() != Primitive.POINTS
                && program.stages().get(1).reflection().inputs().stream()
                        .anyMatch(input -> input.interpolation() == Interpolation.FLAT);
    }

    void draw(BoundResources bound, boolean indexed, int first, int count, int instances) {
        int primitives = strip ? count - corners + 1 : count / corners;
        if (primitives <= 0) {
            return;
        }
        int size = Math.multiplyExact(primitives, corners * Integer.BYTES);
        if (indices.capacity() < size) {
            indices = ByteBuffer.allocateDirect(Math.max(size, 2 * indices.capacity()))
                    .order(ByteOrder.nativeOrder());
        }
        for (int primitive = 0, at = 0; primitive < primitives; primitive++) {
            for (int corner = 0; corner < corners; corner++, at += Integer.BYTES) {
                int place = first + place(primitive, corner);
                indices.putInt(at, indexed ? index(bound, place) : place);
            }
        }
        state.bindIndexBuffer(buffer);
        state.gl.bufferData(GL_ELEMENT_ARRAY_BUFFER, size, indices, GL_STREAM_DRAW);
        state.gl.drawElementsInstanced(
                corners == 2 ? GL_LINES : GL_TRIANGLES, primitives * corners, GL_UNSIGNED_INT, 0, instances);
    }

    /**
     * Returns the position in the draw of a primitive's corner. Every other triangle of a strip winds the other way.
     */
    private int place(int primitive, int corner) {
        int start = strip ? primitive : primitive * corners;
        boolean reversed = strip && primitive % 2 == 1;
        return start + (reversed ? corners - 1 - corner : (corner + 1) % corners);
    }

    private static int index(BoundResources bound, int place) {
        ByteBuffer given = ((GlBuffer) Objects.requireNonNull(bound.indices())).indices();
        return bound.indexType() == IndexType.UINT16
                ? given.getShort(place * Short.BYTES) & 0xFFFF
                : given.getInt(place * Integer.BYTES);
    }

    void release() {
        state.delete(ObjectType.BUFFER, buffer);
    }
}
