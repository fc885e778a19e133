package dev.kiln.core.internal.quad;

import dev.kiln.core.gpu.Device;
import dev.kiln.core.gpu.Feature;
import dev.kiln.core.gpu.PipelineDesc;
import dev.kiln.core.gpu.Resources;

/** Sends quads to the vertex shader: as instances, or on {@code gles20} as four vertices each. */
public sealed interface QuadFeed permits InstanceFeed, VertexFeed {
    static QuadFeed of(Device device) {
        return device.capabilities().has(Feature.INSTANCING) ? new InstanceFeed(device) : new VertexFeed(device);
    }

    /** The most quads that can be sent at once. */
    int capacity();

    PipelineDesc describe(PipelineDesc desc);

    /** Uploads a range of quads, no longer than the capacity. It may change them, so a quad can be sent only once. */
    void send(Quads quads, Figures figures, int from, int to);

    void addTo(Resources resources);

    /** Draws some of the quads that were sent last. */
    void draw(int firstQuad, int count);

    /** Fills its lasting buffers again, after a lost device. */
    default void refill() {}

    void destroy();
}
