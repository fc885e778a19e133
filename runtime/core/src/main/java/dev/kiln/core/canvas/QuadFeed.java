package dev.kiln.core.canvas;

import dev.kiln.core.gpu.Buffer;
import dev.kiln.core.gpu.BufferDesc;
import dev.kiln.core.gpu.BufferUsage;
import dev.kiln.core.gpu.Device;
import dev.kiln.core.gpu.Feature;
import dev.kiln.core.gpu.IndexType;
import dev.kiln.core.gpu.Limit;
import dev.kiln.core.gpu.PipelineDesc;
import dev.kiln.core.gpu.Primitive;
import dev.kiln.core.gpu.Resources;
import dev.kiln.core.gpu.VertexFormat;
import dev.kiln.core.gpu.VertexLayout;
import dev.kiln.core.internal.memory.Arena;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** How quads reach the vertex shader: as instances, or on {@code gles20} as four vertices each. */
sealed interface QuadFeed {
    static QuadFeed of(Device device) {
        return device.capabilities().has(Feature.INSTANCING) ? new Instances(device) : new Vertices(device);
    }

    /** The stream that the encoded quads are written to. */
    Buffer stream();

    /** The most quads that one write of the stream may hold. */
    int capacity();

    PipelineDesc describe(PipelineDesc desc);

    void encode(int[] words, int firstQuad, int count, Arena into);

    void addTo(Resources resources);

    void draw(Device device, int firstQuad, int count);

    default void destroy(Device device) {
        device.destroy(stream());
    }

    /** One record for each quad, in a storage buffer, and no vertex buffer. */
    record Instances(Buffer stream, int capacity) implements QuadFeed {
        /** Bounds the scratch memory at 8 MiB, for one more draw in every 131,072 quads. */
        private static final int MOST = 1 << 17;

        Instances(Device device) {
            this(
                    device.createBuffer(BufferDesc.stream(BufferUsage.STORAGE).label("canvas quads")),
                    Math.min(MOST, device.capabilities().limit(Limit.STORAGE_BUFFER_BYTES) / (Quads.WORDS * 4)));
        }

        @Override
        public PipelineDesc describe(PipelineDesc desc) {
            return desc.primitive(Primitive.TRIANGLE_STRIP);
        }

        @Override
        public void encode(int[] words, int firstQuad, int count, Arena into) {
            into.add(words, firstQuad * Quads.WORDS, count * Quads.WORDS);
        }

        @Override
        public void addTo(Resources resources) {
            resources.buffer(0, 0, stream);
        }

        @Override
        public void draw(Device device, int firstQuad, int count) {
            device.draw(0, 4, firstQuad, count);
        }
    }

    /** Each vertex has its position, which corner it is, and then the rest of its quad's record. */
    record Vertices(Buffer stream, Buffer indices, int[] quad) implements QuadFeed {
        /** All that 16-bit indices reach without the reserved last one. */
        private static final int MOST = 0xFFFF / 4;

        private static final int[] TRIANGLES = {0, 1, 2, 2, 1, 3};
        private static final int SHARED_WORDS = Quads.WORDS - Quads.REGION;
        private static final int VERTEX_WORDS = 4 + SHARED_WORDS;
        private static final int ONE = Float.floatToRawIntBits(1);

        Vertices(Device device) {
            this(
                    device.createBuffer(BufferDesc.stream(BufferUsage.VERTEX).label("canvas quads")),
                    device.createBuffer(
                            BufferDesc.of(BufferUsage.INDEX, allIndices()).label("canvas indices")),
                    new int[4 * VERTEX_WORDS]);
        }

        private static ByteBuffer allIndices() {
            ByteBuffer bytes = ByteBuffer.allocateDirect(MOST * TRIANGLES.length * Short.BYTES)
                    .order(ByteOrder.LITTLE_ENDIAN);
            for (int quad = 0; quad < MOST; quad++) {
                for (int corner : TRIANGLES) {
                    bytes.putShort((short) (4 * quad + corner));
                }
            }
            return bytes.flip();
        }

        @Override
        public int capacity() {
            return MOST;
        }

        @Override
        public PipelineDesc describe(PipelineDesc desc) {
            return desc.vertices(VertexLayout.perVertex()
                    .add(0, VertexFormat.FLOAT4)
                    .add(1, VertexFormat.FLOAT4)
                    .add(2, VertexFormat.UBYTE4_NORM)
                    .add(3, VertexFormat.FLOAT3));
        }

        @Override
        public void encode(int[] words, int firstQuad, int count, Arena into) {
            for (int from = firstQuad * Quads.WORDS; from < (firstQuad + count) * Quads.WORDS; from += Quads.WORDS) {
                for (int corner = 0; corner < 4; corner++) {
                    int to = corner * VERTEX_WORDS;
                    quad[to] = words[from + 2 * corner];
                    quad[to + 1] = words[from + 2 * corner + 1];
                    quad[to + 2] = corner % 2 * ONE;
                    quad[to + 3] = corner / 2 * ONE;
                    System.arraycopy(words, from + Quads.REGION, quad, to + 4, SHARED_WORDS);
                }
                into.add(quad, 0, quad.length);
            }
        }

        @Override
        public void addTo(Resources resources) {
            resources.vertices(stream).indices(indices, IndexType.UINT16);
        }

        @Override
        public void draw(Device device, int firstQuad, int count) {
            device.drawIndexed(firstQuad * TRIANGLES.length, count * TRIANGLES.length);
        }

        @Override
        public void destroy(Device device) {
            device.destroy(stream);
            device.destroy(indices);
        }
    }
}
