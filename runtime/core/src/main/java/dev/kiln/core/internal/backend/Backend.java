package dev.kiln.core.internal.backend;

import dev.kiln.core.gpu.BufferDesc;
import dev.kiln.core.gpu.GpuException;
import dev.kiln.core.gpu.ImageDesc;
import dev.kiln.core.gpu.PassDesc;
import dev.kiln.core.gpu.SamplerDesc;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/**
 * One graphics API. It owns its surface. A frame's commands arrive in this order: {@link #use}, then {@link #bind} and
 * {@link #push}, then the draws or dispatches that they serve. All three come again after a pass begins or ends, and
 * after bytes are moved to or from a lasting resource.
 */
public interface Backend extends AutoCloseable {
    /** A driver's object behind a handle. */
    interface Peer {
        /** Frees it, once the commands that were given so far no longer need it. */
        void release();
    }

    /** A sampler, which lasts as long as its backend. */
    interface GpuSampler extends Peer {
        SamplerDesc desc();
    }

    /** A buffer. */
    interface GpuBuffer extends Peer {
        /** Gives a stream new contents without disturbing earlier commands. */
        void write(ByteBuffer bytes);

        void update(int offset, ByteBuffer bytes);

        void read(ByteBuffer into);
    }

    /** An image. */
    interface GpuImage extends Peer {
        void update(int level, int layer, int x, int y, int width, int height, ByteBuffer pixels);

        void read(ByteBuffer into);
    }

    DeviceProfile profile();

    /** The objects that this backend holds in the driver. */
    int objectCount();

    /** Throws a {@link GpuException} if the driver has complained since the last call. Only debug devices listen. */
    void reportFaults();

    /**
     * Whether the GPU or its context is gone. From then on a call may do nothing or throw a {@link GpuException}, but
     * peers can be released and the backend closed, even in the middle of a pass.
     */
    default boolean isLost() {
        return false;
    }

    GpuBuffer createBuffer(BufferDesc desc);

    /** Without data the pixels are zero. */
    GpuImage createImage(ImageDesc desc);

    GpuSampler createSampler(SamplerDesc desc);

    Peer createPipeline(Program program);

    /** The first pass into the target clears whatever the target itself owns. */
    Peer createTarget(Attachments attachments);

    /** What makes {@code bound}, which has no streams and will not change, cheap to bind with this pipeline. */
    Peer createBindings(Peer pipeline, BoundResources bound);

    void vsync(boolean vsync);

    /** Sends off all commands and shows {@code screen}, if there is a window. */
    void endFrame(GpuImage screen);

    void beginPass(Peer target, PassDesc desc);

    void endPass();

    void viewport(int x, int y, int width, int height);

    /** The rectangle lies inside the target. */
    void scissor(int x, int y, int width, int height);

    void stencilReference(int value);

    void use(Peer pipeline);

    /** @param lasting what {@link #createBindings} made of {@code bound}, if anything */
    void bind(BoundResources bound, @Nullable Peer lasting);

    /** The bytes, from index 0, are those of the pipeline's push constants and at least 16 more. */
    void push(ByteBuffer bytes);

    void draw(boolean indexed, int first, int count, int firstInstance, int instances);

    void dispatch(int x, int y, int z);

    void pushLabel(String label);

    void popLabel();

    /** Comes outside any pass, when every peer has been released. */
    @Override
    void close();
}
