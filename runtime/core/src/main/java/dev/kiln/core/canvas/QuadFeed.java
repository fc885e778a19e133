package dev.kiln.core.canvas;

import dev.kiln.core.gpu.Device;
import dev.kiln.core.gpu.Feature;
import dev.kiln.core.gpu.PipelineDesc;
import dev.kiln.core.gpu.Resources;

/** How quads reach the vertex shader: as instances, or on {@code gles20} as four vertices each. */
sealed interface QuadFeed permits InstanceFeed, VertexFeed {
    static QuadFeed of(Device device) {
        return device.capabilities().has(Feature.INSTANCING) ? new InstanceFeed(device) : new VertexFeed(device);
    }

    /** The most quads that can be sent at once. */
    int capacity();

    PipelineDesc describe(PipelineDesc desc);

    /** Adds the quads of some runs to what will be sent. A run can be encoded only once. */
    void encode(Recording recording, int fromRun, int toRun);

    void send();

    /** Drops what has been encoded. */
    void forget();

    void addTo(Resources resources);

    /** Draws some of the quads that were sent last. */
    void draw(int firstQuad, int count);

    /** Fills its lasting buffers again, after a lost device. */
    default void refill() {}

    void destroy();
}
