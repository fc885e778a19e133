package dev.kiln.desktop.internal.vulkan;

import static org.lwjgl.vulkan.VK11.*;

import dev.kiln.desktop.internal.vulkan.device.Gpu;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkAttachmentDescription;
import org.lwjgl.vulkan.VkAttachmentReference;
import org.lwjgl.vulkan.VkRenderPassCreateInfo;
import org.lwjgl.vulkan.VkSubpassDependency;
import org.lwjgl.vulkan.VkSubpassDescription;

/**
 * The render passes for all targets of one shape: one for each choice of what to clear. They are compatible, so a
 * pipeline or a framebuffer that was made for one serves all. Attachments are in the order: colours, depth, and the
 * images that multisampled colours resolve into.
 */
final class RenderPasses {
    /** An attachment's format, and the layout that it has before and after a pass. */
    record Attachment(int format, int restingLayout) {}

    /** @param depth null if there is none */
    record Shape(List<Attachment> colors, @Nullable Attachment depth, int samples) {}

    final Shape shape;

    private final Gpu gpu;
    private final long[] passes = new long[4];

    RenderPasses(Gpu gpu, Shape shape) {
        this.gpu = gpu;
        this.shape = shape;
    }

    long any() {
        return get(true, true);
    }

    long get(boolean clearsColor, boolean clearsDepth) {
        int index = (clearsColor ? 1 : 0) + (clearsDepth ? 2 : 0);
        if (passes[index] == VK_NULL_HANDLE) {
            try (MemoryStack stack = MemoryStack.stackPush()) {
                passes[index] = gpu.create(
                        VK10::vkCreateRenderPass, describe(stack, clearsColor, clearsDepth), "make a render pass");
            }
        }
        return passes[index];
    }

    private VkRenderPassCreateInfo describe(MemoryStack stack, boolean clearsColor, boolean clearsDepth) {
        int count = shape.colors().size();
        boolean resolves = shape.samples() > 1;
        int colorLayout = VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL;
        VkAttachmentDescription.Buffer attachments = VkAttachmentDescription.calloc(2 * count + 1, stack);
        VkAttachmentReference.Buffer colors = VkAttachmentReference.malloc(count, stack);
        VkAttachmentReference.Buffer resolved = VkAttachmentReference.malloc(count, stack);
        VkSubpassDescription.Buffer subpass = VkSubpassDescription.calloc(1, stack)
                .colorAttachmentCount(count)
                .pColorAttachments(colors);
        for (int i = 0; i < count; i++) {
            Attachment color = shape.colors().get(i);
            colors.get(i).set(i, colorLayout);
            fill(
                    attachments.get(),
                    resolves ? new Attachment(color.format(), colorLayout) : color,
                    shape.samples(),
                    load(clearsColor));
        }
        Attachment depth = shape.depth();
        if (depth != null) {
            subpass.pDepthStencilAttachment(
                    VkAttachmentReference.malloc(stack).set(count, VK_IMAGE_LAYOUT_DEPTH_STENCIL_ATTACHMENT_OPTIMAL));
            fill(attachments.get(), depth, shape.samples(), load(clearsDepth));
        }
        for (int i = 0; resolves && i < count; i++) {
            resolved.get(i).set(attachments.position(), colorLayout);
            fill(attachments.get(), shape.colors().get(i), VK_SAMPLE_COUNT_1_BIT, VK_ATTACHMENT_LOAD_OP_DONT_CARE);
        }
        subpass.pResolveAttachments(resolves ? resolved : null);
        int any = VK_ACCESS_MEMORY_READ_BIT | VK_ACCESS_MEMORY_WRITE_BIT;
        int outside = VK_PIPELINE_STAGE_ALL_COMMANDS_BIT;
        int inside = VK_PIPELINE_STAGE_ALL_GRAPHICS_BIT;
        VkSubpassDependency.Buffer dependencies = VkSubpassDependency.malloc(2, stack);
        dependencies.get(0).set(VK_SUBPASS_EXTERNAL, 0, outside, inside, VK_ACCESS_MEMORY_WRITE_BIT, any, 0);
        dependencies.get(1).set(0, VK_SUBPASS_EXTERNAL, inside, outside, VK_ACCESS_MEMORY_WRITE_BIT, any, 0);
        return VkRenderPassCreateInfo.calloc(stack)
                .sType$Default()
                .pAttachments(attachments.flip())
                .pSubpasses(subpass)
                .pDependencies(dependencies);
    }

    private static int load(boolean clears) {
        return clears ? VK_ATTACHMENT_LOAD_OP_CLEAR : VK_ATTACHMENT_LOAD_OP_LOAD;
    }

    private static void fill(VkAttachmentDescription description, Attachment attachment, int samples, int load) {
        description
                .format(attachment.format())
                .samples(samples)
                .loadOp(load)
                .storeOp(VK_ATTACHMENT_STORE_OP_STORE)
                .stencilLoadOp(load)
                .stencilStoreOp(VK_ATTACHMENT_STORE_OP_STORE)
                .initialLayout(
                        load == VK_ATTACHMENT_LOAD_OP_LOAD ? attachment.restingLayout() : VK_IMAGE_LAYOUT_UNDEFINED)
                .finalLayout(attachment.restingLayout());
    }

    void destroy() {
        Arrays.stream(passes)
                .filter(pass -> pass != VK_NULL_HANDLE)
                .forEach(pass -> gpu.destroy(VK10::vkDestroyRenderPass, pass));
    }
}
