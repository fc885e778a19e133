package dev.kiln.core.canvas;

import static java.lang.Float.floatToRawIntBits;

import dev.kiln.core.gpu.Buffer;
import dev.kiln.core.gpu.BufferDesc;
import dev.kiln.core.gpu.BufferUsage;
import dev.kiln.core.gpu.Device;
import dev.kiln.core.gpu.IndexType;
import dev.kiln.core.gpu.PipelineDesc;
import dev.kiln.core.gpu.Resources;
import dev.kiln.core.gpu.VertexFormat;
import dev.kiln.core.gpu.VertexLayout;
import dev.kiln.core.internal.memory.Arena;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/**
 * Four vertices for each quad, placed here as {@code canvas.vert} places an instance's. Each has its position and which
 * corner it is, and then the region, the colour, the style and the detail.
 */
final class VertexFeed implements QuadFeed {
    /** All that 16-bit indices reach without the reserved last one. */
    private static final int MOST = 0xFFFF / 4;

    private static final int[] TRIANGLES = {0, 1, 2, 2, 1, 3};
    private static final int VERTEX_WORDS = 12;

    private final Device device;
    private final Buffer stream;
    private final Buffer indices;
    private final Arena vertices = new Arena();
    private final int[] words = new int[4 * VERTEX_WORDS];

    VertexFeed(Device device) {
        this.device = device;
        stream = device.createBuffer(BufferDesc.stream(BufferUsage.VERTEX).label("canvas quads"));
        indices = device.createBuffer(
                BufferDesc.of(BufferUsage.INDEX, allIndices()).label("canvas indices"));
    }

    private static ByteBuffer allIndices() {
        ByteBuffer bytes =
                ByteBuffer.allocateDirect(MOST * TRIANGLES.length * Short.BYTES).order(ByteOrder.LITTLE_ENDIAN);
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
    public void encode(Recording recording, int fromRun, int toRun) {
        for (int quad = recording.runs.firstQuad(fromRun); quad < recording.runs.firstQuad(toRun); quad++) {
            place(recording.quads, quad, recording.figures);
            paint(recording.quads, quad, recording.figures);
            vertices.add(words, 0, words.length);
        }
    }

    private void place(Quads quads, int quad, Figures figures) {
        int figure = quads.figureOf(quad);
        float cos = Trig.cos(quads.get(quad, Quads.ANGLE));
        float sin = Trig.sin(quads.get(quad, Quads.ANGLE));
        for (int corner = 0; corner < 4; corner++) {
            int right = corner & 1;
            int lower = corner >> 1;
            float x = figures.get(figure, Figures.CORNERS + 2 * right) * quads.get(quad, Quads.SCALE);
            float y = figures.get(figure, Figures.CORNERS + 2 * lower + 1) * quads.get(quad, Quads.SCALE + 1);
            for (int axis = 0; axis < 2; axis++) {
                float pixel = figures.get(figure, Figures.STEPS + axis) * (x * cos - y * sin)
                        + figures.get(figure, Figures.STEPS + 2 + axis) * (x * sin + y * cos)
                        + quads.get(quad, Quads.ORIGIN + axis);
                words[corner * VERTEX_WORDS + axis] =
                        floatToRawIntBits(pixel * figures.get(figure, Figures.TO_CLIP + axis) - 1);
            }
            words[corner * VERTEX_WORDS + 2] = floatToRawIntBits(right);
            words[corner * VERTEX_WORDS + 3] = floatToRawIntBits(lower);
        }
    }

    private void paint(Quads quads, int quad, Figures figures) {
        int figure = quads.figureOf(quad) * Figures.WORDS;
        for (int at = 0; at < words.length; at += VERTEX_WORDS) {
            System.arraycopy(figures.words(), figure + Figures.REGION, words, at + 4, 4);
            words[at + 8] = quads.colorOf(quad);
            words[at + 9] = floatToRawIntBits(quads.styleOf(quad));
            System.arraycopy(figures.words(), figure + Figures.DETAIL, words, at + 10, 2);
        }
    }

    @Override
    public void send() {
        device.write(stream, vertices.window(0, vertices.used()));
    }

    @Override
    public void forget() {
        vertices.reset();
    }

    @Override
    public void addTo(Resources resources) {
        resources.vertices(stream).indices(indices, IndexType.UINT16);
    }

    @Override
    public void draw(int firstQuad, int count) {
        device.drawIndexed(firstQuad * TRIANGLES.length, count * TRIANGLES.length);
    }

    @Override
    public void destroy() {
        device.destroy(stream);
        device.destroy(indices);
    }
}
