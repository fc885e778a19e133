package dev.kiln.desktop.internal.vulkan;

import static org.lwjgl.vulkan.VK11.*;

import dev.kiln.core.gpu.ImageDesc;
import dev.kiln.core.gpu.ImageType;
import dev.kiln.core.gpu.PixelFormat;
import dev.kiln.core.internal.backend.Backend;
import dev.kiln.desktop.internal.vulkan.device.Gpu;
import dev.kiln.desktop.internal.vulkan.device.VulkanEnums;
import dev.kiln.desktop.internal.vulkan.frame.FrameInFlight;
import dev.kiln.desktop.internal.vulkan.frame.Timeline;
import java.nio.ByteBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkBufferImageCopy;
import org.lwjgl.vulkan.VkClearColorValue;
import org.lwjgl.vulkan.VkClearDepthStencilValue;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkExtent3D;
import org.lwjgl.vulkan.VkImageCreateInfo;
import org.lwjgl.vulkan.VkImageSubresourceLayers;
import org.lwjgl.vulkan.VkImageSubresourceRange;
import org.lwjgl.vulkan.VkOffset3D;

/** An image that shaders can read. */
final class VulkanImage implements Backend.GpuImage {
    final Gpu.AllocatedImage allocated;
    final int width;
    final int height;

    /** The layout that it has whenever no pass or transfer is using it. */
    final int restingLayout;

    private final Timeline timeline;
    private final int aspect;
    private final boolean volume;
    private final VkBufferImageCopy.Buffer region = VkBufferImageCopy.create(1);
    private final VkImageSubresourceLayers regionLayers = region.imageSubresource();
    private final VkOffset3D regionStart = region.imageOffset();
    private final VkExtent3D regionSize = region.imageExtent();

    VulkanImage(Timeline timeline, ImageDesc desc) {
        this.timeline = timeline;
        width = desc.width();
        height = desc.height();
        volume = desc.type() == ImageType.VOLUME;
        aspect = desc.format() == PixelFormat.DEPTH ? VK_IMAGE_ASPECT_DEPTH_BIT : VK_IMAGE_ASPECT_COLOR_BIT;
        restingLayout = desc.isStorage() ? VK_IMAGE_LAYOUT_GENERAL : VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL;
        FrameInFlight frame = timeline.frameForTransfer();
        try (MemoryStack stack = MemoryStack.stackPush()) {
            VkImageCreateInfo info = VkImageCreateInfo.calloc(stack)
                    .sType$Default()
                    .flags(desc.type() == ImageType.CUBE ? VK_IMAGE_CREATE_CUBE_COMPATIBLE_BIT : 0)
                    .imageType(volume ? VK_IMAGE_TYPE_3D : VK_IMAGE_TYPE_2D)
                    .format(VulkanEnums.format(desc.format()))
                    .mipLevels(desc.levels())
                    .arrayLayers(volume ? 1 : desc.layers())
                    .samples(VK_SAMPLE_COUNT_1_BIT)
                    .usage(usage(desc));
            info.extent().set(width, height, volume ? desc.layers() : 1);
            allocated = timeline.gpu.createImage(info, VulkanEnums.viewType(desc.type()), aspect);
        }
        timeline.gpu.label(VK_OBJECT_TYPE_IMAGE, allocated.image(), desc.label());
        transition(frame.uploads, VK_IMAGE_LAYOUT_UNDEFINED, VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL);
        if (desc.data().isEmpty()) {
            zero(frame.uploads);
        }
        for (int level = 0; level < desc.data().size(); level++) {
            select(level, 0, desc.layers(level), 0, 0, desc.width(level), desc.height(level));
            copyIn(frame, frame.uploads, desc.data().get(level));
        }
        transition(frame.uploads, VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL, restingLayout);
    }

    private static int usage(ImageDesc desc) {
        int usage = VK_IMAGE_USAGE_SAMPLED_BIT | VK_IMAGE_USAGE_TRANSFER_DST_BIT;
        if (desc.format() == PixelFormat.DEPTH) {
            return usage | VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT;
        }
        return usage
                | (desc.isRenderable() ? VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT | VK_IMAGE_USAGE_TRANSFER_SRC_BIT : 0)
                | (desc.isStorage() ? VK_IMAGE_USAGE_STORAGE_BIT | VK_IMAGE_USAGE_TRANSFER_SRC_BIT : 0);
    }

    private void zero(VkCommandBuffer commands) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            VkImageSubresourceRange all = VkImageSubresourceRange.malloc(stack)
                    .set(aspect, 0, VK_REMAINING_MIP_LEVELS, 0, VK_REMAINING_ARRAY_LAYERS);
            int layout = VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL;
            if (aspect == VK_IMAGE_ASPECT_DEPTH_BIT) {
                vkCmdClearDepthStencilImage(
                        commands, allocated.image(), layout, VkClearDepthStencilValue.calloc(stack), all);
            } else {
                vkCmdClearColorImage(commands, allocated.image(), layout, VkClearColorValue.calloc(stack), all);
            }
        }
    }

    void transition(VkCommandBuffer commands, int from, int to) {
        timeline.transition(commands, allocated.image(), aspect, from, to);
    }

    private void select(int level, int layer, int layers, int x, int y, int columns, int rows) {
        regionLayers.set(aspect, level, volume ? 0 : layer, volume ? 1 : layers);
        regionStart.set(x, y, volume ? layer : 0);
        regionSize.set(columns, rows, volume ? layers : 1);
    }

    private void copyIn(FrameInFlight frame, VkCommandBuffer commands, ByteBuffer pixels) {
        region.bufferOffset(frame.staging.put(pixels));
        vkCmdCopyBufferToImage(
                commands, frame.staging.buffer(), allocated.image(), VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL, region);
    }

    @Override
    public void update(int level, int layer, int x, int y, int columns, int rows, ByteBuffer pixels) {
        FrameInFlight frame = timeline.frameForTransfer();
        select(level, layer, 1, x, y, columns, rows);
        transition(frame.commands, restingLayout, VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL);
        copyIn(frame, frame.commands, pixels);
        transition(frame.commands, VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL, restingLayout);
    }

    @Override
    public void read(ByteBuffer into) {
        select(0, 0, 1, 0, 0, width, height);
        timeline.download(into, (commands, to) -> {
            transition(commands, restingLayout, VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL);
            vkCmdCopyImageToBuffer(
                    commands,
                    allocated.image(),
                    VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL,
                    to.buffer(),
                    region.bufferOffset(0));
            transition(commands, VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL, restingLayout);
        });
    }

    @Override
    public void release() {
        timeline.retire(() -> timeline.gpu.destroy(allocated));
    }
}
