package dev.kiln.core.internal.backend;

import dev.kiln.core.gpu.BufferDesc;
import dev.kiln.core.gpu.GpuException;
import dev.kiln.core.gpu.ImageDesc;
import dev.kiln.core.gpu.PassDesc;
import dev.kiln.core.gpu.SamplerDesc;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/**
 * One graphics API, together with the surface that it draws to.
 *
 * <p>A frame's commands arrive in this order: {@link #use}, then {@link #bind} and {@link #push}, then the draws or
 * dispatches that need them. All three are called again after a pass begins or ends, and after bytes are moved to or
 * from a lasting resource.
 */
public interface Backend extends AutoCloseable {
    /** The driver's object behind a handle. */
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

    /**
     * Throws a {@link GpuException} if the driver has reported an error since the last call. Only a debug device
     * collects them.
     */
    void reportFaults();

    /**
     * Whether the GPU or its context is gone. From then on a call may do nothing or throw a {@link GpuException}, but
     * peers can be released and the backend closed, even in the middle of a pass.
     */
    default boolean isLost() {
        return false;
    }

    GpuBuffer createBuffer(BufferDesc desc);

    /** Makes an image. If the descriptor has no data, its pixels are zero. */
    GpuImage createImage(ImageDesc desc);

    GpuSampler createSampler(SamplerDesc desc);

    Peer createPipeline(Program program);

    /** Makes a target. Its first pass always clears the attachments that the target itself owns. */
    Peer createTarget(Attachments attachments);

    /**
     * Makes an object that binds {@code bound} cheaply with this pipeline. {@code bound} has no streams, and will not
     * change.
     */
    Peer createBindings(Peer pipeline, BoundResources bound);

    void vsync(boolean vsync);

    /** Sends off all commands and shows {@code screen}, if there is a window. */
    void endFrame(GpuImage screen);

    void beginPass(Peer target, PassDesc desc);

    void endPass();

    void viewport(int x, int y, int width, int height);

    /** Sets the scissor, which always lies inside the target. */
    void scissor(int x, int y, int width, int height);

    void stencilReference(int value);

    void use(Peer pipeline);

    /** @param lasting what {@link #createBindings} made of {@code bound}, if anything */
    void bind(BoundResources bound, @Nullable Peer lasting);

    /** Sets the push constants. They start at index 0, and the buffer has at least 16 more bytes after them. */
    void push(ByteBuffer bytes);

    void draw(boolean indexed, int first, int count, int firstInstance, int instances);

    void dispatch(int x, int y, int z);

    void pushLabel(String label);

    void popLabel();

    /** Closes the backend. This is called outside any pass, after every peer has been released. */
    @Override
    void close();
}
