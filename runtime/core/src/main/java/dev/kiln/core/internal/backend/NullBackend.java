package dev.kiln.core.internal.backend;

import dev.kiln.core.gpu.BufferDesc;
import dev.kiln.core.gpu.ImageDesc;
import dev.kiln.core.gpu.PassDesc;
import dev.kiln.core.gpu.SamplerDesc;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/**
 * A backend that takes every call and draws nothing; whatever is read from it is zeros. It stands in for a GPU that is
 * lost, and for the driver in tests of the logic above it.
 */
public class NullBackend implements Backend {
    private final DeviceProfile profile;
    private int objects;

    public NullBackend(DeviceProfile profile) {
        this.profile = profile;
    }

    private class Counted implements Peer {
        Counted() {
            objects++;
        }

        @Override
        public void release() {
            objects--;
        }
    }

    private final class Memory extends Counted implements GpuBuffer, GpuImage {
        @Override
        public void write(ByteBuffer bytes) {}

        @Override
        public void update(int offset, ByteBuffer bytes) {}

        @Override
        public void update(int level, int layer, int x, int y, int width, int height, ByteBuffer pixels) {}

        @Override
        public void read(ByteBuffer into) {}
    }

    private final class Sampling extends Counted implements GpuSampler {
        private final SamplerDesc desc;

        Sampling(SamplerDesc desc) {
            this.desc = desc;
        }

        @Override
        public SamplerDesc desc() {
            return desc;
        }
    }

    @Override
    public DeviceProfile profile() {
        return profile;
    }

    @Override
    public int objectCount() {
        return objects;
    }

    @Override
    public void reportFaults() {}

    @Override
    public GpuBuffer createBuffer(BufferDesc desc) {
        return new Memory();
    }

    @Override
    public GpuImage createImage(ImageDesc desc) {
        return new Memory();
    }

    @Override
    public GpuSampler createSampler(SamplerDesc desc) {
        return new Sampling(desc);
    }

    @Override
    public Peer createPipeline(Program program) {
        return new Counted();
    }

    @Override
    public Peer createTarget(Attachments attachments) {
        return new Counted();
    }

    @Override
    public Peer createBindings(Peer pipeline, BoundResources bound) {
        return new Counted();
    }

    @Override
    public void vsync(boolean vsync) {}

    @Override
    public void endFrame(GpuImage screen) {}

    @Override
    public void beginPass(Peer target, PassDesc desc) {}

    @Override
    public void endPass() {}

    @Override
    public void viewport(int x, int y, int width, int height) {}

    @Override
    public void scissor(int x, int y, int width, int height) {}

    @Override
    public void stencilReference(int value) {}

    @Override
    public void use(Peer pipeline) {}

    @Override
    public void bind(BoundResources bound, @Nullable Peer lasting) {}

    @Override
    public void push(ByteBuffer bytes) {}

    @Override
    public void draw(boolean indexed, int first, int count, int firstInstance, int instances) {}

    @Override
    public void dispatch(int x, int y, int z) {}

    @Override
    public void pushLabel(String label) {}

    @Override
    public void popLabel() {}

    @Override
    public void close() {}
}
