package dev.kiln.desktop.internal.vulkan.frame;

import static org.lwjgl.vulkan.VK11.*;

import dev.kiln.desktop.internal.vulkan.device.Gpu;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.function.BiConsumer;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkImageMemoryBarrier;
import org.lwjgl.vulkan.VkImageSubresourceRange;
import org.lwjgl.vulkan.VkMemoryBarrier;

/** Rotates the frames in flight, and records the barriers between commands. There is always a frame to record into. */
public final class Timeline {
    /** The CPU records one while the GPU runs the other. A third would add a frame of lag. */
    private static final int FRAMES_IN_FLIGHT = 2;

    /** These bound the memory that piles up while a game loads and draws no frame. */
    private static final long MOST_STAGED_BYTES = 64 << 20;

    private static final int MOST_GARBAGE = 256;
    private static final int ALL_COMMANDS = VK_PIPELINE_STAGE_ALL_COMMANDS_BIT;
    private static final int ANY_ACCESS = VK_ACCESS_MEMORY_READ_BIT | VK_ACCESS_MEMORY_WRITE_BIT;

    public final Gpu gpu;

    /** True inside a render pass, when the commands cannot be submitted. */
    public boolean inPass;

    private final FrameInFlight[] frames = new FrameInFlight[FRAMES_IN_FLIGHT];
    private final VkMemoryBarrier.Buffer memory =
            VkMemoryBarrier.create(1).sType$Default().srcAccessMask(VK_ACCESS_MEMORY_WRITE_BIT);
    private final VkImageMemoryBarrier.Buffer change = VkImageMemoryBarrier.create(1)
            .sType$Default()
            .srcAccessMask(VK_ACCESS_MEMORY_WRITE_BIT)
            .dstAccessMask(ANY_ACCESS)
            .srcQueueFamilyIndex(VK_QUEUE_FAMILY_IGNORED)
            .dstQueueFamilyIndex(VK_QUEUE_FAMILY_IGNORED);
    private final VkImageSubresourceRange wholeImage =
            change.subresourceRange().levelCount(VK_REMAINING_MIP_LEVELS).layerCount(VK_REMAINING_ARRAY_LAYERS);
    private int index;
    private boolean recording;

    public Timeline(Gpu gpu) {
        this.gpu = gpu;
        Arrays.setAll(frames, each -> new FrameInFlight(gpu));
    }

    /** The frame that is being recorded. The first call after {@link #endFrame} waits for the GPU to hand it back. */
    public FrameInFlight frame() {
        FrameInFlight frame = frames[index];
        if (!recording) {
            frame.await();
            frame.streams.reset();
            frame.descriptors.reset();
            frame.record();
            recording = true;
        }
        return frame;
    }

    /** Returns the frame for a transfer. If many uploads or releases are waiting, it first lets the GPU catch up. */
    public FrameInFlight frameForTransfer() {
        FrameInFlight frame = frame();
        if (!inPass && (frame.staging.used() > MOST_STAGED_BYTES || frame.garbage.size() > MOST_GARBAGE)) {
            finish();
        }
        return frame;
    }

    /** Runs {@code destruction} once the GPU has finished all that has been recorded. */
    public void retire(Runnable destruction) {
        // Between frames, the frame that was submitted last is the last that can use the object.
        frames[recording ? index : Math.floorMod(index - 1, frames.length)].garbage.add(destruction);
    }

    /** @param drawn see {@link FrameInFlight#submit} */
    public void endFrame(long drawn) {
        frame().submit(drawn);
        recording = false;
        index = (index + 1) % frames.length;
    }

    /**
     * Reads bytes back from the GPU into {@code into}. {@code copy} records the commands that copy them into the buffer
     * that it is given.
     */
    public void download(ByteBuffer into, BiConsumer<VkCommandBuffer, Gpu.AllocatedBuffer> copy) {
        Gpu.AllocatedBuffer block =
                gpu.createBuffer(into.remaining(), VK_BUFFER_USAGE_TRANSFER_DST_BIT, Gpu.Access.DOWNLOAD);
        try {
            copy.accept(frame().commands, block);
            barrier(frame().commands);
            finish();
            if (gpu.isLost()) {
                MemoryUtil.memSet(into, 0);
            } else {
                MemoryUtil.memCopy(block.address(), MemoryUtil.memAddress(into), block.size());
            }
        } finally {
            gpu.destroy(block);
        }
    }

    /** Submits what has been recorded and waits for it. The frame then goes on, and its streams stay valid. */
    private void finish() {
        FrameInFlight frame = frame();
        barrier(frame.commands, VK_PIPELINE_STAGE_HOST_BIT, VK_ACCESS_HOST_READ_BIT);
        frame.submit(VK_NULL_HANDLE);
        for (int i = 1; i <= frames.length; i++) {
            frames[(index + i) % frames.length].await();
        }
        frame.record();
    }

    /** Makes all later commands wait for the earlier ones and see what they wrote. */
    public void barrier(VkCommandBuffer commands) {
        barrier(commands, ALL_COMMANDS, ANY_ACCESS);
    }

    private void barrier(VkCommandBuffer commands, int stage, int access) {
        vkCmdPipelineBarrier(commands, ALL_COMMANDS, stage, 0, memory.dstAccessMask(access), null, null);
    }

    /** A barrier for one image that also changes its layout. */
    public void transition(VkCommandBuffer commands, long image, int aspects, int from, int to) {
        wholeImage.aspectMask(aspects);
        vkCmdPipelineBarrier(
                commands,
                ALL_COMMANDS,
                ALL_COMMANDS,
                0,
                null,
                null,
                change.image(image).oldLayout(from).newLayout(to));
    }

    /** Destroys the frames without submitting them. The device must be idle. */
    public void destroy() {
        for (FrameInFlight frame : frames) {
            frame.destroy();
        }
    }
}
