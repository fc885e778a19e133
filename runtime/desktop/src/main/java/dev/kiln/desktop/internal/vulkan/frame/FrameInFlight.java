package dev.kiln.desktop.internal.vulkan.frame;

import static org.lwjgl.vulkan.VK11.*;

import dev.kiln.desktop.internal.vulkan.device.Gpu;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.List;
import org.lwjgl.BufferUtils;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkCommandBufferAllocateInfo;
import org.lwjgl.vulkan.VkCommandBufferBeginInfo;
import org.lwjgl.vulkan.VkCommandPoolCreateInfo;
import org.lwjgl.vulkan.VkFenceCreateInfo;
import org.lwjgl.vulkan.VkSemaphoreCreateInfo;
import org.lwjgl.vulkan.VkSubmitInfo;

/** All that one frame in flight owns. It is used again once the GPU has passed its fence. */
public final class FrameInFlight {
    private static final int STREAM_USAGE = VK_BUFFER_USAGE_VERTEX_BUFFER_BIT
            | VK_BUFFER_USAGE_INDEX_BUFFER_BIT
            | VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT
            | VK_BUFFER_USAGE_STORAGE_BUFFER_BIT;

    /** Fills new resources. It runs before {@link #commands}, so resources can be made even in a pass. */
    public final VkCommandBuffer uploads;

    public final VkCommandBuffer commands;
    public final UploadArena streams;
    public final UploadArena staging;
    public final DescriptorPools descriptors;

    /** Signalled when the swapchain's image can be written. */
    public final long acquired;

    /** The destructions of what was released while this frame was recorded. They run once the GPU has finished it. */
    final List<Runnable> garbage = new ArrayList<>();

    private final Gpu gpu;
    private final long pool;
    private final LongBuffer fence = BufferUtils.createLongBuffer(1);
    private final PointerBuffer both = PointerBuffer.allocateDirect(2);
    private final LongBuffer waitFor = BufferUtils.createLongBuffer(1);
    private final IntBuffer waitAt = BufferUtils.createIntBuffer(1).put(0, VK_PIPELINE_STAGE_TRANSFER_BIT);
    private final LongBuffer signal = BufferUtils.createLongBuffer(1);
    private final VkCommandBufferBeginInfo once =
            VkCommandBufferBeginInfo.create().sType$Default().flags(VK_COMMAND_BUFFER_USAGE_ONE_TIME_SUBMIT_BIT);
    private final VkSubmitInfo submission = VkSubmitInfo.create().sType$Default();
    private boolean inFlight;

    FrameInFlight(Gpu gpu) {
        this.gpu = gpu;
        streams = new UploadArena(gpu, STREAM_USAGE);
        staging = new UploadArena(gpu, VK_BUFFER_USAGE_TRANSFER_SRC_BIT);
        descriptors = new DescriptorPools(gpu, false);
        try (MemoryStack stack = MemoryStack.stackPush()) {
            pool = gpu.create(
                    VK10::vkCreateCommandPool,
                    VkCommandPoolCreateInfo.calloc(stack)
                            .sType$Default()
                            .flags(VK_COMMAND_POOL_CREATE_TRANSIENT_BIT)
                            .queueFamilyIndex(gpu.adapter.queueFamily),
                    "make a command pool");
            VkCommandBufferAllocateInfo two = VkCommandBufferAllocateInfo.calloc(stack)
                    .sType$Default()
                    .commandPool(pool)
                    .commandBufferCount(2);
            gpu.require(vkAllocateCommandBuffers(gpu.device, two, both), "make command buffers");
            fence.put(
                    0,
                    gpu.create(
                            VK10::vkCreateFence, VkFenceCreateInfo.calloc(stack).sType$Default(), "make a fence"));
            acquired = gpu.create(
                    VK10::vkCreateSemaphore, VkSemaphoreCreateInfo.calloc(stack).sType$Default(), "make a semaphore");
        }
        uploads = new VkCommandBuffer(both.get(0), gpu.device);
        commands = new VkCommandBuffer(both.get(1), gpu.device);
        waitFor.put(0, acquired);
        submission.pCommandBuffers(both).pWaitSemaphores(waitFor).pWaitDstStageMask(waitAt);
    }

    /** Waits until the GPU has run what was submitted, and then frees the staging memory and the released objects. */
    void await() {
        if (inFlight) {
            if (!gpu.isLost() && gpu.survived(vkWaitForFences(gpu.device, fence, true, -1), "finish a frame")) {
                vkResetFences(gpu.device, fence);
            }
            inFlight = false;
            staging.reset();
        }
        collectGarbage();
    }

    private void collectGarbage() {
        for (int i = 0; i < garbage.size(); i++) {
            garbage.get(i).run();
        }
        garbage.clear();
    }

    void record() {
        gpu.require(vkResetCommandPool(gpu.device, pool, 0), "record commands");
        gpu.require(vkBeginCommandBuffer(uploads, once), "record commands");
        gpu.require(vkBeginCommandBuffer(commands, once), "record commands");
    }

    /** @param drawn the semaphore to signal, having waited for {@link #acquired}; or null for neither */
    void submit(long drawn) {
        gpu.survived(vkEndCommandBuffer(uploads), "record commands");
        gpu.survived(vkEndCommandBuffer(commands), "record commands");
        boolean presents = drawn != VK_NULL_HANDLE;
        submission.waitSemaphoreCount(presents ? 1 : 0).pSignalSemaphores(presents ? signal.put(0, drawn) : null);
        if (!gpu.isLost()) {
            gpu.survived(vkQueueSubmit(gpu.queue, submission, fence.get(0)), "submit a frame");
        }
        inFlight = true;
    }

    /** Destroys all that the frame owns. The device must be idle. */
    public void destroy() {
        gpu.destroy(VK10::vkDestroyCommandPool, pool);
        collectGarbage();
        streams.destroy();
        staging.destroy();
        descriptors.destroy();
        gpu.destroy(VK10::vkDestroyFence, fence.get(0));
        gpu.destroy(VK10::vkDestroySemaphore, acquired);
    }
}
