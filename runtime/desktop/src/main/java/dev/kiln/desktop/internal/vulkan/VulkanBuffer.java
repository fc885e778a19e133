package dev.kiln.desktop.internal.vulkan;

import static org.lwjgl.vulkan.VK11.*;

import dev.kiln.core.gpu.BufferDesc;
import dev.kiln.core.internal.backend.Backend;
import dev.kiln.desktop.internal.vulkan.device.Gpu;
import dev.kiln.desktop.internal.vulkan.frame.FrameInFlight;
import dev.kiln.desktop.internal.vulkan.frame.Timeline;
import dev.kiln.desktop.internal.vulkan.frame.UploadArena;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.vulkan.VkBufferCopy;
import org.lwjgl.vulkan.VkCommandBuffer;

/**
 * A lasting buffer in the GPU's memory, or a stream. A stream lies wherever in the frame's arena it was last written.
 */
final class VulkanBuffer implements Backend.GpuBuffer {
    long buffer;
    long offset;

    private final Timeline timeline;
    private final Gpu.@Nullable AllocatedBuffer block;
    private final VkBufferCopy.Buffer region = VkBufferCopy.create(1);

    VulkanBuffer(Timeline timeline, BufferDesc desc) {
        this.timeline = timeline;
        if (desc.isStream()) {
            block = null;
            return;
        }
        int usage =
                switch (desc.usage()) {
                    case VERTEX -> VK_BUFFER_USAGE_VERTEX_BUFFER_BIT;
                    case INDEX -> VK_BUFFER_USAGE_INDEX_BUFFER_BIT;
                    case UNIFORM -> VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT;
                    case STORAGE ->
                        VK_BUFFER_USAGE_STORAGE_BUFFER_BIT
                                | VK_BUFFER_USAGE_VERTEX_BUFFER_BIT
                                | VK_BUFFER_USAGE_TRANSFER_SRC_BIT;
                };
        FrameInFlight frame = timeline.frameForTransfer();
        // The size is rounded up, because vkCmdFillBuffer writes only whole words.
        block = timeline.gpu.createBuffer(
                desc.size() + 3L & -4, usage | VK_BUFFER_USAGE_TRANSFER_DST_BIT, Gpu.Access.DEVICE);
        buffer = block.buffer();
        timeline.gpu.label(VK_OBJECT_TYPE_BUFFER, buffer, desc.label());
        ByteBuffer data = desc.data();
        if (data == null) {
            vkCmdFillBuffer(frame.uploads, buffer, 0, VK_WHOLE_SIZE, 0);
            timeline.barrier(frame.uploads);
        } else {
            copyIn(frame, frame.uploads, 0, data);
        }
    }

    @Override
    public void write(ByteBuffer bytes) {
        UploadArena streams = timeline.frame().streams;
        offset = streams.put(bytes);
        buffer = streams.buffer();
    }

    @Override
    public void update(int at, ByteBuffer bytes) {
        FrameInFlight frame = timeline.frameForTransfer();
        copyIn(frame, frame.commands, at, bytes);
    }

    private void copyIn(FrameInFlight frame, VkCommandBuffer commands, int at, ByteBuffer bytes) {
        region.srcOffset(frame.staging.put(bytes)).dstOffset(at).size(bytes.remaining());
        vkCmdCopyBuffer(commands, frame.staging.buffer(), buffer, region);
        timeline.barrier(commands);
    }

    @Override
    public void read(ByteBuffer into) {
        timeline.download(
                into,
                (commands, to) -> vkCmdCopyBuffer(
                        commands,
                        buffer,
                        to.buffer(),
                        region.srcOffset(0).dstOffset(0).size(to.size())));
    }

    @Override
    public void release() {
        Gpu.AllocatedBuffer owned = block;
        if (owned != null) {
            timeline.retire(() -> timeline.gpu.destroy(owned));
        }
    }
}
