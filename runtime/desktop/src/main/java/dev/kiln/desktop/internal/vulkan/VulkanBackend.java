package dev.kiln.desktop.internal.vulkan;

import static org.lwjgl.vulkan.VK11.*;

import dev.kiln.core.gpu.BufferDesc;
import dev.kiln.core.gpu.DeviceOptions;
import dev.kiln.core.gpu.GpuException;
import dev.kiln.core.gpu.ImageDesc;
import dev.kiln.core.gpu.IndexType;
import dev.kiln.core.gpu.Limit;
import dev.kiln.core.gpu.PassDesc;
import dev.kiln.core.gpu.Resources;
import dev.kiln.core.gpu.SamplerDesc;
import dev.kiln.core.internal.backend.Attachments;
import dev.kiln.core.internal.backend.Backend;
import dev.kiln.core.internal.backend.BoundResources;
import dev.kiln.core.internal.backend.DeviceProfile;
import dev.kiln.core.internal.backend.Program;
import dev.kiln.core.internal.device.BackendSelector;
import dev.kiln.desktop.internal.natives.StackText;
import dev.kiln.desktop.internal.surface.Surfaces;
import dev.kiln.desktop.internal.surface.VulkanSurface;
import dev.kiln.desktop.internal.vulkan.device.Adapter;
import dev.kiln.desktop.internal.vulkan.device.Gpu;
import dev.kiln.desktop.internal.vulkan.device.Instance;
import dev.kiln.desktop.internal.vulkan.frame.DescriptorPools;
import dev.kiln.desktop.internal.vulkan.frame.FrameInFlight;
import dev.kiln.desktop.internal.vulkan.frame.Timeline;
import java.nio.ByteBuffer;
import java.nio.LongBuffer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import org.lwjgl.BufferUtils;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.vulkan.EXTDebugUtils;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkDebugUtilsLabelEXT;
import org.lwjgl.vulkan.VkExtent2D;
import org.lwjgl.vulkan.VkOffset2D;
import org.lwjgl.vulkan.VkRect2D;
import org.lwjgl.vulkan.VkViewport;

/** Records the device's commands into the current frame's command buffer. */
public final class VulkanBackend implements Backend {
    /** The steps that {@link #close} runs. What was made last is destroyed first. */
    private final Deque<Runnable> teardown;

    private final Instance instance;
    private final Gpu gpu;
    private final DeviceProfile profile;
    private final Timeline timeline;
    private final PipelineCache cache;
    private final DescriptorPools lastingPools;
    private final @Nullable Swapchain swapchain;
    private final Map<RenderPasses.Shape, RenderPasses> renderPasses = new HashMap<>();

    private final VkViewport.Buffer viewport = VkViewport.create(1).maxDepth(1);
    private final VkRect2D.Buffer scissor = VkRect2D.create(1);
    private final VkOffset2D scissorStart = scissor.offset();
    private final VkExtent2D scissorSize = scissor.extent();
    private final LongBuffer vertexBuffer = BufferUtils.createLongBuffer(1);
    private final LongBuffer vertexOffset = BufferUtils.createLongBuffer(1);
    private final VkDebugUtilsLabelEXT label = VkDebugUtilsLabelEXT.create().sType$Default();
    private @Nullable VulkanTarget target;
    private @Nullable VulkanPipeline pipeline;

    /** Descriptor sets that outlast a frame. */
    private record LastingSets(LongBuffer sets, Runnable retirement) implements Peer {
        @Override
        public void release() {
            retirement.run();
        }
    }

    private VulkanBackend(
            Instance instance,
            Adapter adapter,
            @Nullable SurfaceHandle surface,
            DeviceOptions options,
            Deque<Runnable> teardown) {
        this.teardown = teardown;
        this.instance = instance;
        if (surface != null) {
            surface.requireUsable(adapter);
        }
        profile = adapter.profile(instance.validates, options.hasMinimumLimits());
        gpu = new Gpu(instance, adapter, surface != null);
        teardown.push(gpu::close);
        cache = new PipelineCache(gpu, options.cacheFolder());
        teardown.push(cache::close);
        teardown.push(() -> renderPasses.values().forEach(RenderPasses::destroy));
        lastingPools = new DescriptorPools(gpu, true);
        timeline = new Timeline(gpu);
        teardown.push(timeline::destroy);
        swapchain = surface == null ? null : new Swapchain(timeline, surface, options.hasVsync());
        if (swapchain != null) {
            teardown.push(swapchain::destroy);
            swapchain.start();
        }
    }

    /**
     * Starts Vulkan, with a window from {@code surfaces} or with none.
     *
     * @throws GpuException with the reason, having left nothing open
     */
    public static Backend open(@Nullable Surfaces surfaces, DeviceOptions options) {
        Instance.requireLoader(surfaces != null);
        Deque<Runnable> teardown = new ArrayDeque<>();
        VulkanSurface window = surfaces == null ? null : surfaces.openVulkan();
        if (window != null) {
            teardown.push(window::close);
        }
        try {
            Instance instance =
                    new Instance(window == null ? List.of() : window.instanceExtensions(), options.isDebug());
            teardown.push(instance::close);
            SurfaceHandle surface = window == null ? null : new SurfaceHandle(instance.handle, window);
            if (surface != null) {
                teardown.push(surface::close);
            }
            return onFirstThatWorks(instance, surface, options, teardown);
        } catch (RuntimeException e) {
            teardown.forEach(Runnable::run);
            throw e;
        }
    }

    /**
     * Opens the first GPU that works. On a laptop with two, one may say that it can present and then fail to make a
     * swapchain.
     */
    private static Backend onFirstThatWorks(
            Instance instance, @Nullable SurfaceHandle surface, DeviceOptions options, Deque<Runnable> teardown) {
        StringJoiner reasons = new StringJoiner("; ")
                .setEmptyValue("no GPU has Vulkan 1.1" + (surface == null ? "" : " and can show this window"));
        int shared = teardown.size();
        for (Adapter adapter : Adapter.usable(instance.handle, surface == null ? VK_NULL_HANDLE : surface.get())) {
            if (!BackendSelector.allowsAdapter(options, adapter.name())) {
                reasons.add(adapter.name() + " is not '" + options.adapter() + "'");
                continue;
            }
            try {
                return new VulkanBackend(instance, adapter, surface, options, teardown);
            } catch (GpuException e) {
                reasons.add("on " + adapter.name() + ", " + e.getMessage());
                while (teardown.size() > shared) {
                    teardown.pop().run();
                }
            }
        }
        throw new GpuException(reasons.toString());
    }

    /** The names of the GPUs that have Vulkan 1.1, in the order in which they are tried. */
    public static List<String> adapters() {
        try {
            Instance.requireLoader(false);
            try (Instance instance = new Instance(List.of(), false)) {
                return Adapter.usable(instance.handle, VK_NULL_HANDLE).stream()
                        .map(Adapter::name)
                        .toList();
            }
        } catch (GpuException noVulkan) {
            return List.of();
        }
    }

    @Override
    public DeviceProfile profile() {
        return profile;
    }

    @Override
    public int objectCount() {
        return gpu.objectCount();
    }

    @Override
    public void reportFaults() {
        instance.reportFaults();
    }

    @Override
    public boolean isLost() {
        return gpu.isLost();
    }

    @Override
    public GpuBuffer createBuffer(BufferDesc desc) {
        return new VulkanBuffer(timeline, desc);
    }

    @Override
    public GpuImage createImage(ImageDesc desc) {
        return new VulkanImage(timeline, desc);
    }

    @Override
    public GpuSampler createSampler(SamplerDesc desc) {
        return VulkanSampler.create(timeline, desc, profile.limit(Limit.ANISOTROPY));
    }

    @Override
    public Peer createPipeline(Program program) {
        return new VulkanPipeline(timeline, cache, program);
    }

    @Override
    public Peer createTarget(Attachments attachments) {
        return new VulkanTarget(
                timeline, attachments, shape -> renderPasses.computeIfAbsent(shape, key -> new RenderPasses(gpu, key)));
    }

    @Override
    public Peer createBindings(Peer forPipeline, BoundResources bound) {
        PipelineLayout layout = ((VulkanPipeline) forPipeline).layout;
        LongBuffer sets = layout.newSets();
        if (!sets.hasRemaining()) {
            return new LastingSets(sets, () -> {});
        }
        DescriptorPools.Pool pool = layout.write(lastingPools, bound, sets);
        return new LastingSets(sets, () -> timeline.retire(() -> lastingPools.free(pool, layout.descriptors, sets)));
    }

    @Override
    public void vsync(boolean vsync) {
        if (swapchain != null) {
            swapchain.vsync(vsync);
        }
    }

    @Override
    public void endFrame(GpuImage screen) {
        if (swapchain == null) {
            timeline.endFrame(VK_NULL_HANDLE);
        } else {
            swapchain.endFrame((VulkanImage) screen);
        }
    }

    private VkCommandBuffer commands() {
        return timeline.frame().commands;
    }

    @Override
    public void beginPass(Peer peer, PassDesc desc) {
        target = (VulkanTarget) peer;
        target.begin(commands(), desc);
        timeline.inPass = true;
    }

    @Override
    public void endPass() {
        vkCmdEndRenderPass(commands());
        target = null;
        timeline.inPass = false;
    }

    @Override
    public void viewport(int x, int y, int width, int height) {
        vkCmdSetViewport(commands(), 0, viewport.x(x).y(y).width(width).height(height));
    }

    @Override
    public void scissor(int x, int y, int width, int height) {
        scissorStart.set(x, y);
        scissorSize.set(width, height);
        vkCmdSetScissor(commands(), 0, scissor);
    }

    @Override
    public void stencilReference(int value) {
        vkCmdSetStencilReference(commands(), VK_STENCIL_FACE_FRONT_AND_BACK, value);
    }

    @Override
    public void use(Peer peer) {
        pipeline = (VulkanPipeline) peer;
        vkCmdBindPipeline(commands(), pipeline.bindPoint, pipeline.variant(target == null ? null : target.passes));
    }

    @Override
    public void bind(BoundResources bound, @Nullable Peer lasting) {
        VulkanPipeline inUse = Objects.requireNonNull(pipeline);
        FrameInFlight frame = timeline.frame();
        LongBuffer sets = lasting == null ? inUse.frameSets : ((LastingSets) lasting).sets();
        if (sets.hasRemaining()) {
            if (lasting == null) {
                inUse.layout.write(frame.descriptors, bound, sets);
            }
            vkCmdBindDescriptorSets(frame.commands, inUse.bindPoint, inUse.layout.handle, 0, sets, null);
        }
        for (int slot = 0; slot < Resources.VERTEX_SLOTS; slot++) {
            if (bound.vertices(slot) instanceof VulkanBuffer vertices) {
                vkCmdBindVertexBuffers(
                        frame.commands,
                        slot,
                        vertexBuffer.put(0, vertices.buffer),
                        vertexOffset.put(0, vertices.offset + bound.vertexOffset(slot)));
            }
        }
        if (bound.indices() instanceof VulkanBuffer indices) {
            int type = bound.indexType() == IndexType.UINT16 ? VK_INDEX_TYPE_UINT16 : VK_INDEX_TYPE_UINT32;
            vkCmdBindIndexBuffer(frame.commands, indices.buffer, indices.offset, type);
        }
    }

    @Override
    public void push(ByteBuffer bytes) {
        VulkanPipeline inUse = Objects.requireNonNull(pipeline);
        nvkCmdPushConstants(
                commands(),
                inUse.layout.handle,
                inUse.layout.stages,
                0,
                inUse.program.pushSize(),
                MemoryUtil.memAddress(bytes));
    }

    @Override
    public void draw(boolean indexed, int first, int count, int firstInstance, int instances) {
        if (indexed) {
            vkCmdDrawIndexed(commands(), count, instances, first, 0, firstInstance);
        } else {
            vkCmdDraw(commands(), count, instances, first, firstInstance);
        }
    }

    @Override
    public void dispatch(int x, int y, int z) {
        vkCmdDispatch(commands(), x, y, z);
        timeline.barrier(commands());
    }

    @Override
    public void pushLabel(String text) {
        if (gpu.hasLabels) {
            try (MemoryStack stack = MemoryStack.stackPush()) {
                MemoryUtil.memPutAddress(label.address() + VkDebugUtilsLabelEXT.PLABELNAME, StackText.of(stack, text));
                EXTDebugUtils.vkCmdBeginDebugUtilsLabelEXT(commands(), label);
            }
        }
    }

    @Override
    public void popLabel() {
        if (gpu.hasLabels) {
            EXTDebugUtils.vkCmdEndDebugUtilsLabelEXT(commands());
        }
    }

    @Override
    public void close() {
        gpu.waitIdle();
        teardown.forEach(Runnable::run);
    }
}
