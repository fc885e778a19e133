package dev.kiln.desktop.internal.vulkan;

import static org.lwjgl.vulkan.VK11.*;

import dev.kiln.core.gpu.GpuException;
import dev.kiln.core.gpu.PassDesc;
import dev.kiln.core.gpu.PixelFormat;
import dev.kiln.core.internal.backend.Attachments;
import dev.kiln.core.internal.backend.Backend;
import dev.kiln.desktop.internal.vulkan.RenderPasses.Attachment;
import dev.kiln.desktop.internal.vulkan.RenderPasses.Shape;
import dev.kiln.desktop.internal.vulkan.device.Gpu;
import dev.kiln.desktop.internal.vulkan.device.VulkanEnums;
import dev.kiln.desktop.internal.vulkan.frame.Timeline;
import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkClearColorValue;
import org.lwjgl.vulkan.VkClearDepthStencilValue;
import org.lwjgl.vulkan.VkClearValue;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkFramebufferCreateInfo;
import org.lwjgl.vulkan.VkImageCreateInfo;
import org.lwjgl.vulkan.VkRenderPassBeginInfo;

/** A framebuffer, with the multisampled colours and the depth and stencil that it owns. */
final class VulkanTarget implements Backend.Peer {
    final RenderPasses passes;

    private final Timeline timeline;
    private final Gpu gpu;
    private final List<Gpu.AllocatedImage> owned = new ArrayList<>();
    private final long framebuffer;
    private final VkRenderPassBeginInfo begin = VkRenderPassBeginInfo.create().sType$Default();
    private final VkClearValue.Buffer clears;
    private final VkClearColorValue[] colorClears;
    private final VkClearDepthStencilValue depthClear;

    VulkanTarget(Timeline timeline, Attachments attachments, Function<Shape, RenderPasses> passesOf) {
        this.timeline = timeline;
        gpu = timeline.gpu;
        passes = passesOf.apply(shapeOf(attachments));
        try (MemoryStack stack = MemoryStack.stackPush()) {
            VkFramebufferCreateInfo info = VkFramebufferCreateInfo.calloc(stack)
                    .sType$Default()
                    .renderPass(passes.any())
                    .pAttachments(views(stack, attachments))
                    .width(attachments.width())
                    .height(attachments.height())
                    .layers(1);
            framebuffer = gpu.create(VK10::vkCreateFramebuffer, info, "make a framebuffer");
        } catch (GpuException e) {
            owned.forEach(gpu::destroy);
            throw e;
        }
        gpu.label(VK_OBJECT_TYPE_FRAMEBUFFER, framebuffer, attachments.label());
        int count = attachments.colors().size();
        clears = VkClearValue.create(count + 1);
        colorClears = new VkClearColorValue[count];
        Arrays.setAll(colorClears, index -> clears.get(index).color());
        depthClear = clears.get(count).depthStencil();
        begin.framebuffer(framebuffer).renderArea().extent().set(attachments.width(), attachments.height());
    }

    private Shape shapeOf(Attachments attachments) {
        List<Attachment> colors = new ArrayList<>();
        for (int i = 0; i < attachments.colors().size(); i++) {
            colors.add(new Attachment(
                    VulkanEnums.format(attachments.formats().get(i)),
                    ((VulkanImage) attachments.colors().get(i)).restingLayout));
        }
        Attachment depth = null;
        if (attachments.depthImage() instanceof VulkanImage image) {
            depth = new Attachment(VulkanEnums.format(PixelFormat.DEPTH), image.restingLayout);
        } else if (attachments.depthStencil()) {
            depth = new Attachment(gpu.adapter.depthStencilFormat(), VK_IMAGE_LAYOUT_DEPTH_STENCIL_ATTACHMENT_OPTIMAL);
        }
        return new Shape(colors, depth, gpu.adapter.samples(attachments.samples()));
    }

    private LongBuffer views(MemoryStack stack, Attachments attachments) {
        Shape shape = passes.shape;
        long[] images = attachments.colors().stream()
                .mapToLong(image -> ((VulkanImage) image).allocated.view())
                .toArray();
        LongBuffer views = stack.mallocLong(2 * images.length + 1);
        for (int i = 0; i < images.length; i++) {
            views.put(
                    shape.samples() == 1
                            ? images[i]
                            : own(
                                    stack,
                                    attachments,
                                    shape.colors().get(i),
                                    VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT,
                                    VK_IMAGE_ASPECT_COLOR_BIT));
        }
        Attachment depth = shape.depth();
        if (attachments.depthImage() instanceof VulkanImage image) {
            views.put(image.allocated.view());
        } else if (depth != null) {
            views.put(own(
                    stack,
                    attachments,
                    depth,
                    VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT,
                    VK_IMAGE_ASPECT_DEPTH_BIT | VK_IMAGE_ASPECT_STENCIL_BIT));
        }
        return (shape.samples() == 1 ? views : views.put(images)).flip();
    }

    private long own(MemoryStack stack, Attachments attachments, Attachment attachment, int usage, int aspects) {
        VkImageCreateInfo info = VkImageCreateInfo.calloc(stack)
                .sType$Default()
                .imageType(VK_IMAGE_TYPE_2D)
                .format(attachment.format())
                .mipLevels(1)
                .arrayLayers(1)
                .samples(passes.shape.samples())
                .usage(usage);
        info.extent().set(attachments.width(), attachments.height(), 1);
        Gpu.AllocatedImage allocated = gpu.createImage(info, VK_IMAGE_VIEW_TYPE_2D, aspects);
        owned.add(allocated);
        return allocated.view();
    }

    void begin(VkCommandBuffer commands, PassDesc desc) {
        for (VkClearColorValue color : colorClears) {
            color.float32(0, desc.red())
                    .float32(1, desc.green())
                    .float32(2, desc.blue())
                    .float32(3, desc.alpha());
        }
        depthClear.set(desc.depth(), desc.stencil());
        boolean clearsDepth = desc.clearsDepthStencil() && passes.shape.depth() != null;
        boolean clearsColor = desc.clearsColor() && colorClears.length > 0;
        clears.limit(clearsDepth ? colorClears.length + 1 : clearsColor ? colorClears.length : 0);
        begin.renderPass(passes.get(clearsColor, clearsDepth)).pClearValues(clears);
        vkCmdBeginRenderPass(commands, begin, VK_SUBPASS_CONTENTS_INLINE);
    }

    @Override
    public void release() {
        timeline.retire(() -> {
            gpu.destroy(VK10::vkDestroyFramebuffer, framebuffer);
            owned.forEach(gpu::destroy);
        });
    }
}
