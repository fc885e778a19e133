package dev.kiln.core.internal.quad;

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
 * Sends four vertices for each quad. They are placed here on the CPU, just as {@code canvas.vert} places those of an
 * instance.
 */
final class VertexFeed implements QuadFeed {
    /** The most quads that 16-bit indices reach without the reserved index 0xFFFF. */
    private static final int MOST = 0xFFFF / 4;

    private static final int[] TRIANGLES = {0, 1, 2, 2, 1, 3};

    // A vertex, in words.
    private static final int POSITION = 0;
    private static final int CORNER = 2;
    private static final int REGION = 4;
    private static final int COLOR = 8;
    private static final int STYLE = 9;
    private static final int DETAIL = 10;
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
        resetCorners();
    }

    private void resetCorners() {
        for (int corner = 0; corner < 4; corner++) {
            words[corner * VERTEX_WORDS + CORNER] = floatToRawIntBits(corner & 1);
            words[corner * VERTEX_WORDS + CORNER + 1] = floatToRawIntBits(corner >> 1);
        }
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
    public void refill() {
        device.update(indices, 0, allIndices());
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
    public void send(Quads quads, Figures figures, int from, int to) {
        vertices.reset();
        for (int quad = from; quad < to; quad++) {
            paint(quads, quad, figures);
            if ((quads.styleOf(quad) & Quads.TRIANGLE) == 0) {
                place(quads, quad, figures);
                vertices.add(words, 0, words.length);
            } else {
                placeTriangle(quads, quad, figures);
                vertices.add(words, 0, words.length);
                resetCorners();
            }
        }
        device.write(stream, vertices.window(0, vertices.used()));
    }

    private void placeTriangle(Quads quads, int triangle, Figures figures) {
        int figure = quads.figureOf(triangle);
        for (int corner = 0; corner < 4; corner++) {
            int vertex = Math.min(corner, 2);
            int at = corner * VERTEX_WORDS;
            words[at + COLOR] = quads.colorOf(triangle, vertex);
            for (int axis = 0; axis < 2; axis++) {
                float pixel = vertex == 0
                        ? quads.get(triangle, Quads.ORIGIN + axis)
                        : figures.get(figure, (vertex == 1 ? Figures.ACROSS : Figures.DOWN) + axis);
                int share = vertex == 2 ? Figures.DETAIL : Figures.CORNERS + 2 * vertex;
                words[at + POSITION + axis] =
                        floatToRawIntBits(pixel * figures.get(figure, Figures.TO_CLIP + axis) - 1);
                words[at + CORNER + axis] = floatToRawIntBits(figures.get(figure, share + axis));
                words[at + DETAIL + axis] = floatToRawIntBits(quads.get(triangle, Quads.ANGLE));
            }
        }
    }

    private void place(Quads quads, int quad, Figures figures) {
        int figure = quads.figureOf(quad);
        boolean matrix = (quads.styleOf(quad) & Quads.MATRIX) != 0;
        float angle = matrix ? 0 : quads.get(quad, Quads.ANGLE);
        float scaleX = matrix ? 1 : quads.get(quad, Quads.SCALE);
        float scaleY = matrix ? 1 : quads.get(quad, Quads.SCALE + 1);
        float cos = angle == 0 ? 1 : Trig.cos(angle);
        float sin = angle == 0 ? 0 : Trig.sin(angle);
        float left = figures.get(figure, Figures.CORNERS) * scaleX;
        float top = figures.get(figure, Figures.CORNERS + 1) * scaleY;
        float right = figures.get(figure, Figures.CORNERS + 2) * scaleX;
        float bottom = figures.get(figure, Figures.CORNERS + 3) * scaleY;
        for (int axis = 0; axis < 2; axis++) {
            float toClip = figures.get(figure, Figures.TO_CLIP + axis);
            float origin = quads.get(quad, Quads.ORIGIN + axis) * toClip - 1;
            float stepX = (matrix ? quads.get(quad, Quads.BASIS + axis) : figures.get(figure, Figures.ACROSS + axis))
                    * toClip;
            float stepY = (matrix ? quads.get(quad, Quads.BASIS + 2 + axis) : figures.get(figure, Figures.DOWN + axis))
                    * toClip;
            float across = stepX * cos + stepY * sin;
            float down = stepY * cos - stepX * sin;
            words[POSITION + axis] = floatToRawIntBits(origin + across * left + down * top);
            words[VERTEX_WORDS + POSITION + axis] = floatToRawIntBits(origin + across * right + down * top);
            words[2 * VERTEX_WORDS + POSITION + axis] = floatToRawIntBits(origin + across * left + down * bottom);
            words[3 * VERTEX_WORDS + POSITION + axis] = floatToRawIntBits(origin + across * right + down * bottom);
        }
    }

    private void paint(Quads quads, int quad, Figures figures) {
        int figure = quads.figureOf(quad);
        repeat(COLOR, quads.colorOf(quad));
        repeat(STYLE, floatToRawIntBits(quads.styleOf(quad) & ~(Quads.TRIANGLE | Quads.MATRIX)));
        for (int i = 0; i < 4; i++) {
            repeat(REGION + i, floatToRawIntBits(figures.get(figure, Figures.REGION + i)));
        }
        for (int i = 0; i < 2; i++) {
            repeat(DETAIL + i, floatToRawIntBits(figures.get(figure, Figures.DETAIL + i)));
        }
    }

    private void repeat(int field, int word) {
        for (int corner = 0; corner < 4; corner++) {
            words[corner * VERTEX_WORDS + field] = word;
        }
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
