package dev.kiln.core.internal.gl;

import static dev.kiln.core.internal.gl.binding.GlConstants.*;

import dev.kiln.core.gpu.BufferDesc;
import dev.kiln.core.gpu.BufferUsage;
import dev.kiln.core.gpu.DeviceOptions;
import dev.kiln.core.gpu.GpuException;
import dev.kiln.core.gpu.ImageDesc;
import dev.kiln.core.gpu.IndexType;
import dev.kiln.core.gpu.PassDesc;
import dev.kiln.core.gpu.SamplerDesc;
import dev.kiln.core.internal.backend.Attachments;
import dev.kiln.core.internal.backend.Backend;
import dev.kiln.core.internal.backend.BoundResources;
import dev.kiln.core.internal.backend.DeviceProfile;
import dev.kiln.core.internal.backend.Program;
import dev.kiln.core.internal.gl.binding.Gl;
import dev.kiln.core.internal.gl.binding.Gl.ObjectType;
import dev.kiln.core.internal.gl.binding.GlContext;
import dev.kiln.pack.Target;
import java.nio.ByteBuffer;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Runs each command on GL as it comes. Objects are released at once, because the driver keeps what the GPU still needs.
 */
public final class GlBackend implements Backend {
    /** GL has no object for a set of bindings; {@link GlState} skips what is bound already. */
    private static final Peer NO_OBJECT = () -> {};

    private final Gl gl;
    private final GlContext context;
    private final GlDriver driver;
    private final GlState state;
    private final FixedState fixed;
    private final boolean debug;
    private final int vertexArray;
    private @Nullable Presenter presenter;
    private @Nullable GlTarget target;
    private @Nullable GlPipeline pipeline;
    private BoundResources bound = new BoundResources(0);
    private int error = GL_NO_ERROR;
    private boolean closed;

    /** @throws GpuException if the context has less than {@code backend} needs; the caller then closes it */
    public GlBackend(Gl gl, GlContext context, Target backend, DeviceOptions options) {
        this.gl = gl;
        this.context = context;
        debug = options.isDebug();
        driver = new GlDriver(gl, backend, options.hasMinimumLimits());
        state = new GlState(gl, driver, debug);
        fixed = new FixedState(gl);
        vertexArray = driver.es2 ? 0 : state.generate(ObjectType.VERTEX_ARRAY);
        if (vertexArray != 0) {
            gl.bindVertexArray(vertexArray);
        }
        gl.pixelStorei(GL_UNPACK_ALIGNMENT, 1);
        if (!backend.isEs()) {
            gl.enable(GL_PROGRAM_POINT_SIZE);
            gl.enable(GL_TEXTURE_CUBE_MAP_SEAMLESS);
            gl.provokingVertex(GL_FIRST_VERTEX_CONVENTION);
        }
        context.vsync(options.hasVsync());
    }

    @Override
    public DeviceProfile profile() {
        return driver.profile;
    }

    @Override
    public int objectCount() {
        return state.objectCount();
    }

    @Override
    public void reportFaults() {
        int found = debug && !closed ? gl.getError() : error;
        if (found != GL_NO_ERROR) {
            throw new GpuException("GL error 0x" + Integer.toHexString(found) + " on " + driver.profile);
        }
    }

    @Override
    public boolean isLost() {
        return !closed && context.isLost();
    }

    @Override
    public GpuBuffer createBuffer(BufferDesc desc) {
        return driver.es2 && desc.usage() == BufferUsage.UNIFORM ? new HostBuffer(desc) : new GlBuffer(state, desc);
    }

    @Override
    public GpuImage createImage(ImageDesc desc) {
        return new GlImage(state, desc);
    }

    @Override
    public GpuSampler createSampler(SamplerDesc desc) {
        return GlSampler.create(state, desc);
    }

    @Override
    public Peer createPipeline(Program program) {
        return new GlPipeline(state, program);
    }

    @Override
    public Peer createTarget(Attachments attachments) {
        return new GlTarget(state, attachments);
    }

    @Override
    public Peer createBindings(Peer forPipeline, BoundResources resources) {
        return NO_OBJECT;
    }

    @Override
    public void vsync(boolean vsync) {
        context.vsync(vsync);
    }

    @Override
    public void endFrame(GpuImage screen) {
        int width = context.width();
        int height = context.height();
        if (width == 0 || height == 0) {
            gl.flush();
            return;
        }
        if (presenter == null) {
            presenter = new Presenter(state, fixed);
        }
        presenter.draw((GlImage) screen, width, height);
        context.swap();
    }

    @Override
    public void beginPass(Peer peer, PassDesc desc) {
        target = (GlTarget) peer;
        Attachments attachments = target.attachments;
        state.bindFramebuffer(target.framebuffer);
        int cleared = 0;
        if (desc.clearsColor() && !attachments.colors().isEmpty()) {
            cleared |= GL_COLOR_BUFFER_BIT;
            gl.clearColor(desc.red(), desc.green(), desc.blue(), desc.alpha());
        }
        if (desc.clearsDepthStencil() && attachments.hasDepth()) {
            cleared |= GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT;
            fixed.openDepthStencil();
            gl.clearDepth(desc.depth());
            gl.clearStencil(desc.stencil());
        }
        if (cleared != 0) {
            fixed.open(attachments.width(), attachments.height());
            gl.clear(cleared);
        }
    }

    @Override
    public void endPass() {
        Objects.requireNonNull(target).resolve(fixed);
        target = null;
    }

    @Override
    public void viewport(int x, int y, int width, int height) {
        fixed.viewport(x, y, width, height);
    }

    @Override
    public void scissor(int x, int y, int width, int height) {
        fixed.scissor(x, y, width, height);
    }

    @Override
    public void stencilReference(int value) {
        fixed.stencilReference(value);
    }

    @Override
    public void use(Peer peer) {
        pipeline = (GlPipeline) peer;
        state.useProgram(pipeline.name);
        if (target != null) {
            fixed.apply(pipeline, target.attachments.samples());
        }
    }

    @Override
    public void bind(BoundResources resources, @Nullable Peer lasting) {
        bound = resources;
        state.invalidateBindings();
    }

    @Override
    public void push(ByteBuffer bytes) {
        Objects.requireNonNull(pipeline).push(bytes);
    }

    /** Returns the pipeline in use, after binding its resources if they have changed. */
    private GlPipeline ready() {
        GlPipeline inUse = Objects.requireNonNull(pipeline);
        if (state.takeBindingsInvalid()) {
            inUse.bind(bound);
        }
        return inUse;
    }

    @Override
    public void draw(boolean indexed, int first, int count, int firstInstance, int instances) {
        GlPipeline inUse = ready();
        inUse.prepareDraw(bound, firstInstance);
        int type = bound.indexType() == IndexType.UINT16 ? GL_UNSIGNED_SHORT : GL_UNSIGNED_INT;
        long offset = (long) first * bound.indexType().size();
        if (inUse.flatIndices != null) {
            inUse.flatIndices.draw(bound, indexed, first, count, instances);
        } else if (indexed && instances == 1) {
            gl.drawElements(inUse.primitive, count, type, offset);
        } else if (indexed) {
            gl.drawElementsInstanced(inUse.primitive, count, type, offset, instances);
        } else if (instances == 1) {
            gl.drawArrays(inUse.primitive, first, count);
        } else {
            gl.drawArraysInstanced(inUse.primitive, first, count, instances);
        }
        inUse.publishStores(bound);
    }

    @Override
    public void dispatch(int x, int y, int z) {
        GlPipeline inUse = ready();
        gl.dispatchCompute(x, y, z);
        inUse.publishStores(bound);
    }

    @Override
    public void pushLabel(String label) {
        if (driver.hasCompute) {
            gl.pushDebugGroup(label);
        }
    }

    @Override
    public void popLabel() {
        if (driver.hasCompute) {
            gl.popDebugGroup();
        }
    }

    @Override
    public void close() {
        if (presenter != null) {
            presenter.release();
        }
        if (vertexArray != 0) {
            state.delete(ObjectType.VERTEX_ARRAY, vertexArray);
        }
        error = debug ? gl.getError() : GL_NO_ERROR;
        closed = true;
        context.close();
    }
}
