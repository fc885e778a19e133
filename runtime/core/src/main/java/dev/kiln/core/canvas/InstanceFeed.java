package dev.kiln.core.canvas;

import dev.kiln.core.gpu.Buffer;
import dev.kiln.core.gpu.BufferDesc;
import dev.kiln.core.gpu.BufferUsage;
import dev.kiln.core.gpu.Device;
import dev.kiln.core.gpu.Limit;
import dev.kiln.core.gpu.PipelineDesc;
import dev.kiln.core.gpu.Primitive;
import dev.kiln.core.gpu.Resources;
import dev.kiln.core.internal.memory.Arena;

/** Quads and their figures as they are, in two storage buffers, and no vertex buffer. */
final class InstanceFeed implements QuadFeed {
    /** Bounds the scratch memory at 12 MiB. A frame with more quads takes more draws. */
    private static final int MOST = 1 << 17;

    private static final int FIGURE_BYTES = Figures.WORDS * Integer.BYTES;
    private static final int QUADS_BINDING = 0;
    private static final int FIGURES_BINDING = 2;

    private final Device device;
    private final Buffer quadStream;
    private final Buffer figureStream;
    private final Arena quads = new Arena();
    private final Arena figures = new Arena();
    private final int capacity;

    InstanceFeed(Device device) {
        this.device = device;
        quadStream = device.createBuffer(BufferDesc.stream(BufferUsage.STORAGE).label("canvas quads"));
        figureStream =
                device.createBuffer(BufferDesc.stream(BufferUsage.STORAGE).label("canvas figures"));
        capacity = Math.min(MOST, device.capabilities().limit(Limit.STORAGE_BUFFER_BYTES) / FIGURE_BYTES);
    }

    @Override
    public int capacity() {
        return capacity;
    }

    @Override
    public PipelineDesc describe(PipelineDesc desc) {
        return desc.primitive(Primitive.TRIANGLE_STRIP);
    }

    @Override
    public void encode(Recording recording, int fromRun, int toRun) {
        int from = recording.runs.firstQuad(fromRun);
        int to = recording.runs.firstQuad(toRun);
        if (recording.figures.count() > capacity) {
            int first = recording.runs.firstFigure(fromRun);
            int offset = addFigures(recording.figures, first, recording.runs.firstFigure(toRun));
            recording.quads.moveFigures(from, to, offset - first);
        } else if (figures.used() == 0) {
            // They all fit, so however the runs were sorted, one copy does and no quad needs a new number.
            addFigures(recording.figures, 0, recording.figures.count());
        }
        quads.add(recording.quads.words(), from * Quads.WORDS, (to - from) * Quads.WORDS);
    }

    /** Gives the number that the first of them has in the stream. */
    private int addFigures(Figures recorded, int from, int to) {
        return figures.add(recorded.words(), from * Figures.WORDS, (to - from) * Figures.WORDS) / FIGURE_BYTES;
    }

    @Override
    public void send() {
        device.write(quadStream, quads.window(0, quads.used()));
        device.write(figureStream, figures.window(0, figures.used()));
    }

    @Override
    public void forget() {
        quads.reset();
        figures.reset();
    }

    @Override
    public void addTo(Resources resources) {
        resources.buffer(Shading.SET, QUADS_BINDING, quadStream).buffer(Shading.SET, FIGURES_BINDING, figureStream);
    }

    @Override
    public void draw(int firstQuad, int count) {
        device.draw(0, 4, firstQuad, count);
    }

    @Override
    public void destroy() {
        device.destroy(quadStream);
        device.destroy(figureStream);
    }
}
