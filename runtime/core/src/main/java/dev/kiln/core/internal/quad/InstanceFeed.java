package dev.kiln.core.internal.quad;

import dev.kiln.core.gpu.Buffer;
import dev.kiln.core.gpu.BufferDesc;
import dev.kiln.core.gpu.BufferUsage;
import dev.kiln.core.gpu.Device;
import dev.kiln.core.gpu.Limit;
import dev.kiln.core.gpu.PipelineDesc;
import dev.kiln.core.gpu.Primitive;
import dev.kiln.core.gpu.Resources;
import dev.kiln.core.internal.batch.CanvasResources;
import dev.kiln.core.internal.memory.Arena;

/** Sends quads and their figures unchanged, in two storage buffers, and draws each quad as an instance. */
final class InstanceFeed implements QuadFeed {
    /** Bounds the scratch memory at 8 MiB. A frame with more quads takes more draws. */
    private static final int MOST = 1 << 17;

    private static final int FIGURE_BYTES = Figures.WORDS * Integer.BYTES;
    private static final int QUADS_BINDING = 0;
    private static final int FIGURES_BINDING = 2;

    private final Device device;
    private final Buffer quadStream;
    private final Buffer figureStream;
    private final Arena scratch = new Arena();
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
    public void send(Quads quads, Figures figures, int from, int to) {
        scratch.reset();
        if (figures.count() <= capacity) {
            scratch.add(figures.words(), 0, figures.count() * Figures.WORDS);
        } else {
            // The frame's figures do not fit in one buffer, so each of these quads gets a copy of its own.
            for (int quad = from; quad < to; quad++) {
                scratch.add(figures.words(), quads.figureOf(quad) * Figures.WORDS, Figures.WORDS);
                quads.setFigure(quad, quad - from);
            }
        }
        device.write(figureStream, scratch.window(0, scratch.used()));
        scratch.reset();
        scratch.add(quads.words(), from * Quads.WORDS, (to - from) * Quads.WORDS);
        device.write(quadStream, scratch.window(0, scratch.used()));
    }

    @Override
    public void addTo(Resources resources) {
        resources
                .buffer(CanvasResources.SET, QUADS_BINDING, quadStream)
                .buffer(CanvasResources.SET, FIGURES_BINDING, figureStream);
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
