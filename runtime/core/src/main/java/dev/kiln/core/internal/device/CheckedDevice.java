package dev.kiln.core.internal.device;

import static dev.kiln.core.gpu.Misuse.*;

import dev.kiln.core.gpu.Bindings;
import dev.kiln.core.gpu.Buffer;
import dev.kiln.core.gpu.BufferDesc;
import dev.kiln.core.gpu.Capabilities;
import dev.kiln.core.gpu.Counter;
import dev.kiln.core.gpu.Device;
import dev.kiln.core.gpu.DeviceOptions;
import dev.kiln.core.gpu.GpuException;
import dev.kiln.core.gpu.Handle;
import dev.kiln.core.gpu.Image;
import dev.kiln.core.gpu.ImageDesc;
import dev.kiln.core.gpu.Limit;
import dev.kiln.core.gpu.MisuseException;
import dev.kiln.core.gpu.PassDesc;
import dev.kiln.core.gpu.Pipeline;
import dev.kiln.core.gpu.PipelineDesc;
import dev.kiln.core.gpu.RenderTarget;
import dev.kiln.core.gpu.Resources;
import dev.kiln.core.gpu.Sampler;
import dev.kiln.core.gpu.SamplerDesc;
import dev.kiln.core.gpu.ShaderModule;
import dev.kiln.core.gpu.TargetDesc;
import dev.kiln.core.internal.backend.Backend;
import dev.kiln.core.internal.device.LiveResources.LiveBindings;
import dev.kiln.core.internal.device.LiveResources.LiveTarget;
import dev.kiln.pack.Target;
import dev.kiln.pack.shader.Shader;
import dev.kiln.pack.texture.Texture;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Map;
import java.util.function.Supplier;

/**
 * The one implementation of {@link Device}. It checks the calling thread, that the device is open and that the screen
 * is left alone, and then passes each call to the class that does the work.
 */
public final class CheckedDevice implements Device {
    private static final int SCREEN_HANDLES = 2;

    private final Thread owner = Thread.currentThread();
    private final LossRecovery recovery;
    private final Map<Target, String> passedOver;
    private final ResourceRegistry registry;
    private final CommandRecorder recorder;
    private final Transfers transfers;
    private final Image screenImage;
    private final RenderTarget screen;
    private boolean closed;

    /** @param opener opens the backend, now and after each loss */
    CheckedDevice(
            Supplier<Backend> opener, int width, int height, DeviceOptions options, Map<Target, String> passedOver) {
        Backend backend = opener.get();
        this.passedOver = passedOver;
        DescriptorRules rules = new DescriptorRules(backend.profile());
        registry = new ResourceRegistry(backend, rules);
        recorder = new CommandRecorder(backend, registry, rules);
        transfers = new Transfers(registry, recorder, rules);
        recovery = new LossRecovery(backend, opener, next -> {
            recorder.moveTo(next);
            registry.moveTo(next);
        });
        int samples = Integer.highestOneBit(
                Math.max(1, Math.min(options.samples(), backend.profile().limit(Limit.SAMPLES))));
        try {
            screenImage = registry.createImage(screenOf(width, height));
            screen = registry.createTarget(
                    TargetDesc.of(screenImage).depthStencil().samples(samples).label("screen"));
        } catch (RuntimeException e) {
            registry.destroyAll();
            backend.close();
            throw e;
        }
    }

    private static ImageDesc screenOf(int width, int height) {
        return ImageDesc.of(width, height).renderable().label("screen");
    }

    private void enter() {
        if (Thread.currentThread() != owner) {
            throw new MisuseException(
                    WRONG_THREAD,
                    "the device belongs to thread '" + owner.getName() + "' and was called from '"
                            + Thread.currentThread().getName() + "'");
        } else if (closed) {
            throw new MisuseException(DEVICE_CLOSED, "the device has been closed");
        }
    }

    private ResourceRegistry registry() {
        enter();
        return registry;
    }

    private CommandRecorder recorder() {
        enter();
        return recorder;
    }

    private Transfers transfers() {
        enter();
        return transfers;
    }

    /** Returns the registry for a call that uploads, after which the backend's pipeline must be set again. */
    private ResourceRegistry uploading() {
        recorder().invalidatePipeline();
        return registry;
    }

    /** Returns the registry, after checking that {@code handle} may be destroyed or replaced now. */
    private ResourceRegistry changing(Handle handle) {
        enter();
        if (handle.equals(screen) || handle.equals(screenImage)) {
            throw new MisuseException(
                    OWNED_BY_DEVICE, "the screen lasts as long as the device; resizeScreen changes its size");
        }
        LiveTarget target = recorder.target();
        if (target != null
                && (handle instanceof RenderTarget && registry.targets.get(handle) == target
                        || handle instanceof Image
                                && target.drawsInto(
                                        registry.images.get(handle).pixels.peer()))) {
            recorder.requireNoPass("changing what the pass draws into");
        }
        return uploading();
    }

    private <T> T withFaultCheck(T result) {
        reportFaults();
        return result;
    }

    private void reportFaults() {
        if (!recovery.backend().isLost()) {
            recovery.backend().reportFaults();
        }
    }

    /** Whether the GPU is gone, so that nothing is drawn until {@link #restore} succeeds. */
    public boolean isLost() {
        return recovery.isLost();
    }

    /** Gives up the backend as if it were lost, whether or not it really was. */
    public void lose() {
        enter();
        recovery.lose();
    }

    /**
     * Rebuilds all resources on a new backend of the same kind, between frames.
     *
     * @throws GpuException if there is none to be had yet; the device stays lost
     */
    public void restore() {
        enter();
        recovery.restore();
    }

    @Override
    public Capabilities capabilities() {
        return recovery.backend().profile();
    }

    @Override
    public Map<Target, String> passedOver() {
        return passedOver;
    }

    @Override
    public long count(Counter counter) {
        enter();
        return switch (counter) {
            case DRAWS -> recorder.draws;
            case DISPATCHES -> recorder.dispatches;
            case PASSES -> recorder.passes;
            case STREAMED_BYTES -> recorder.streamedBytes;
            case HANDLES -> registry.size() - SCREEN_HANDLES;
            case DRIVER_OBJECTS -> recovery.backend().objectCount();
            case RESTORES -> recovery.restores();
        };
    }

    @Override
    public Buffer createBuffer(BufferDesc desc) {
        return recovery.retrying(() -> uploading().createBuffer(desc));
    }

    @Override
    public Image createImage(ImageDesc desc) {
        return recovery.retrying(() -> uploading().createImage(desc));
    }

    @Override
    public Image createImage(Texture texture) {
        return createImage(BakedTextures.describe(texture, recovery.backend().profile()));
    }

    @Override
    public Sampler createSampler(SamplerDesc desc) {
        return recovery.retrying(() -> registry().createSampler(desc));
    }

    @Override
    public ShaderModule createShader(Shader shader) {
        return registry().createShader(shader);
    }

    @Override
    public Pipeline createPipeline(PipelineDesc desc) {
        return recovery.retrying(() -> registry().createPipeline(desc));
    }

    @Override
    public RenderTarget createTarget(TargetDesc desc) {
        return recovery.retrying(() -> registry().createTarget(desc));
    }

    @Override
    public Bindings createBindings(Resources resources) {
        Resources copy = new ResourcesCopier(registry()).copy(resources);
        return new Bindings(registry.bindings.add(new LiveBindings(copy, new ArrayList<>())));
    }

    @Override
    public void destroy(Handle handle) {
        changing(handle).destroy(handle);
    }

    @Override
    public boolean isLive(Handle handle) {
        return registry().isLive(handle);
    }

    @Override
    public ImageDesc describe(Image image) {
        return registry().images.get(image).pixels.desc();
    }

    @Override
    public void write(Buffer stream, ByteBuffer bytes) {
        // The calls of a frame use try and catch in place of retrying(), whose lambda would be allocated each time.
        try {
            transfers().write(stream, bytes);
        } catch (GpuException e) {
            recovery.survive(e);
            transfers.write(stream, bytes);
        }
    }

    @Override
    public void update(Buffer buffer, int offset, ByteBuffer bytes) {
        try {
            transfers().update(buffer, offset, bytes);
        } catch (GpuException e) {
            recovery.survive(e);
        }
    }

    @Override
    public void update(Image image, int level, int layer, int x, int y, int width, int height, ByteBuffer pixels) {
        try {
            transfers().update(image, level, layer, x, y, width, height, pixels);
        } catch (GpuException e) {
            recovery.survive(e);
        }
    }

    @Override
    public void replace(Image image, ImageDesc desc) {
        recovery.retrying(() -> changing(image).replace(image, desc));
    }

    @Override
    public void replace(Image image, Texture texture) {
        replace(image, BakedTextures.describe(texture, recovery.backend().profile()));
    }

    @Override
    public void replace(ShaderModule module, Shader shader) {
        recovery.retrying(() -> changing(module).replace(module, shader));
    }

    @Override
    public ByteBuffer read(Image image) {
        return withFaultCheck(recovery.retrying(() -> transfers().read(image)));
    }

    @Override
    public ByteBuffer read(Buffer buffer) {
        return withFaultCheck(recovery.retrying(() -> transfers().read(buffer)));
    }

    @Override
    public RenderTarget screen() {
        return screen;
    }

    @Override
    public Image screenImage() {
        return screenImage;
    }

    @Override
    public void resizeScreen(int width, int height) {
        ImageDesc present = describe(screenImage);
        if (width > 0 && height > 0 && (width != present.width() || height != present.height())) {
            recorder.requireNoFrame("resizeScreen");
            recovery.retrying(() -> registry.replace(screenImage, screenOf(width, height)));
        }
    }

    @Override
    public void vsync(boolean vsync) {
        enter();
        recovery.vsync(vsync);
    }

    @Override
    public void beginFrame() {
        recorder().beginFrame();
    }

    @Override
    public void endFrame() {
        try {
            recorder().endFrame(registry.images.get(screenImage).pixels.peer());
        } catch (GpuException e) {
            recovery.survive(e);
        }
        reportFaults();
    }

    @Override
    public void beginPass(RenderTarget target, PassDesc desc) {
        try {
            recorder().beginPass(target, desc);
        } catch (GpuException e) {
            recovery.survive(e);
            recorder.beginPass(target, desc);
        }
    }

    @Override
    public void endPass() {
        recorder().endPass();
    }

    @Override
    public void viewport(int x, int y, int width, int height) {
        recorder().viewport(x, y, width, height);
    }

    @Override
    public void scissor(int x, int y, int width, int height) {
        recorder().scissor(x, y, width, height);
    }

    @Override
    public void stencilReference(int value) {
        recorder().stencilReference(value);
    }

    @Override
    public void use(Pipeline pipeline) {
        recorder().use(pipeline);
    }

    @Override
    public void bind(Resources resources) {
        recorder().bind(resources);
    }

    @Override
    public void bind(Bindings bindings) {
        recorder().bind(bindings);
    }

    @Override
    public void push(ByteBuffer bytes) {
        recorder().push(bytes);
    }

    @Override
    public void draw(int first, int count) {
        draw(first, count, 0, 1);
    }

    @Override
    public void draw(int first, int count, int firstInstance, int instances) {
        draw(false, first, count, firstInstance, instances);
    }

    @Override
    public void drawIndexed(int first, int count) {
        drawIndexed(first, count, 0, 1);
    }

    @Override
    public void drawIndexed(int first, int count, int firstInstance, int instances) {
        draw(true, first, count, firstInstance, instances);
    }

    private void draw(boolean indexed, int first, int count, int firstInstance, int instances) {
        try {
            recorder().draw(indexed, first, count, firstInstance, instances);
        } catch (GpuException e) {
            recovery.survive(e);
        }
    }

    @Override
    public void dispatch(int x, int y, int z) {
        try {
            recorder().dispatch(x, y, z);
        } catch (GpuException e) {
            recovery.survive(e);
        }
    }

    @Override
    public void pushLabel(String label) {
        recorder().pushLabel(label);
    }

    @Override
    public void popLabel() {
        recorder().popLabel();
    }

    @Override
    public void close() {
        if (closed) {
            return;
        }
        enter();
        if (recovery.backend().isLost()) {
            lose();
        }
        closed = true;
        recovery.closeLost();
        Backend last = recovery.backend();
        try (last) {
            recorder.abandon();
            registry.destroyAll();
        }
        last.reportFaults();
    }
}
