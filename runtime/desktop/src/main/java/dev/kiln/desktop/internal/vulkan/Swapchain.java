package dev.kiln.desktop.internal.vulkan;

import static org.lwjgl.vulkan.KHRSurface.*;
import static org.lwjgl.vulkan.KHRSwapchain.*;
import static org.lwjgl.vulkan.VK11.*;

import dev.kiln.desktop.internal.surface.VulkanSurface;
import dev.kiln.desktop.internal.vulkan.device.Gpu;
import dev.kiln.desktop.internal.vulkan.frame.FrameInFlight;
import dev.kiln.desktop.internal.vulkan.frame.Timeline;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.lwjgl.BufferUtils;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkExtent2D;
import org.lwjgl.vulkan.VkImageBlit;
import org.lwjgl.vulkan.VkOffset3D;
import org.lwjgl.vulkan.VkPhysicalDevice;
import org.lwjgl.vulkan.VkPresentInfoKHR;
import org.lwjgl.vulkan.VkSemaphoreCreateInfo;
import org.lwjgl.vulkan.VkSurfaceCapabilitiesKHR;
import org.lwjgl.vulkan.VkSwapchainCreateInfoKHR;

/**
 * Shows the screen's image by copying it to the window's. Nothing else depends on the swapchain, so it can be made
 * anew at any frame's end, and a frame that finds no image to copy to is simply not shown.
 */
final class Swapchain {
    /** The wait for an image is bounded, because a hidden window may never hand one back, and the game must go on. */
    private static final long ACQUIRE_NANOS = 250_000_000;

    private static final int COLOR = VK_IMAGE_ASPECT_COLOR_BIT;

    private final Timeline timeline;
    private final Gpu gpu;
    private final VulkanSurface window;
    private final SurfaceHandle surface;
    private final LongBuffer swapchain = BufferUtils.createLongBuffer(1);
    private final IntBuffer index = BufferUtils.createIntBuffer(1);
    private final LongBuffer waitFor = BufferUtils.createLongBuffer(1);
    private final VkPresentInfoKHR presentation = VkPresentInfoKHR.create()
            .sType$Default()
            .swapchainCount(1)
            .pSwapchains(swapchain)
            .pImageIndices(index)
            .pWaitSemaphores(waitFor);
    private final VkImageBlit.Buffer blit = VkImageBlit.create(1);
    private final VkOffset3D screenSize = blit.srcOffsets(1);
    private final VkOffset3D imageSize = blit.dstOffsets(1);
    private long[] images = {};

    /**
     * There is one semaphore for each image, since only acquiring the image again proves that its last present is done
     * with it.
     */
    private long[] drawn = {};

    private int windowWidth;
    private int windowHeight;
    private boolean vsync;
    private boolean stale = true;
    private boolean started;

    /**
     * Some drivers call every swapchain suboptimal, so that result causes only one rebuild for each size of the window.
     */
    private boolean heededSuboptimal;

    Swapchain(Timeline timeline, SurfaceHandle surface, boolean vsync) {
        this.timeline = timeline;
        window = surface.window;
        this.surface = surface;
        this.vsync = vsync;
        gpu = timeline.gpu;
        blit.srcSubresource().set(COLOR, 0, 0, 1);
        blit.dstSubresource().set(COLOR, 0, 0, 1);
    }

    /** Makes the first swapchain, and throws on any failure, while another GPU or backend can still be tried. */
    void start() {
        fitWindow();
        started = true;
    }

    void vsync(boolean wanted) {
        stale |= vsync != wanted;
        vsync = wanted;
    }

    void endFrame(VulkanImage screen) {
        FrameInFlight frame = timeline.frame();
        // A swapchain that turns out to be stale is made anew for the second try.
        if (!acquire(frame) && !(stale && acquire(frame))) {
            timeline.endFrame(VK_NULL_HANDLE);
            return;
        }
        long image = images[index.get(0)];
        VkCommandBuffer commands = frame.commands;
        screenSize.set(screen.width, screen.height, 1);
        timeline.transition(commands, image, COLOR, VK_IMAGE_LAYOUT_UNDEFINED, VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL);
        screen.transition(commands, screen.restingLayout, VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL);
        vkCmdBlitImage(
                commands,
                screen.allocated.image(),
                VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL,
                image,
                VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL,
                blit,
                VK_FILTER_NEAREST);
        screen.transition(commands, VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL, screen.restingLayout);
        timeline.transition(
                commands, image, COLOR, VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL, VK_IMAGE_LAYOUT_PRESENT_SRC_KHR);
        waitFor.put(0, drawn[index.get(0)]);
        timeline.endFrame(waitFor.get(0));
        if (!gpu.isLost()) {
            succeeded(vkQueuePresentKHR(gpu.queue, presentation), "show a frame");
        }
    }

    private boolean acquire(FrameInFlight frame) {
        if (gpu.isLost() || !fitWindow()) {
            return false;
        }
        return succeeded(
                vkAcquireNextImageKHR(
                        gpu.device, swapchain.get(0), ACQUIRE_NANOS, frame.acquired, VK_NULL_HANDLE, index),
                "get the window's image");
    }

    /** Makes a swapchain of the window's size if there is none, and returns whether there is one now. */
    private boolean fitWindow() {
        int width = window.width();
        int height = window.height();
        if (width != windowWidth || height != windowHeight) {
            windowWidth = width;
            windowHeight = height;
            stale = true;
            heededSuboptimal = false;
        }
        return width > 0 && height > 0 && (!stale || recreate());
    }

    /** Returns whether a call succeeded. If it did not, the swapchain or the surface is marked to be made again. */
    private boolean succeeded(int result, String action) {
        if (!started && result != VK_ERROR_OUT_OF_DATE_KHR) {
            gpu.require(result, action);
        }
        switch (result) {
            case VK_SUBOPTIMAL_KHR -> {
                stale |= !heededSuboptimal;
                heededSuboptimal = true;
            }
            case VK_ERROR_OUT_OF_DATE_KHR -> stale = true;
            case VK_ERROR_SURFACE_LOST_KHR -> {
                gpu.waitIdle();
                destroy();
                surface.close();
                stale = true;
            }
            default -> gpu.survived(result, action);
        }
        return result == VK_SUCCESS || result == VK_SUBOPTIMAL_KHR;
    }

    private boolean recreate() {
        VkPhysicalDevice adapter = gpu.adapter.handle;
        try (MemoryStack stack = MemoryStack.stackPush()) {
            VkSurfaceCapabilitiesKHR offered = VkSurfaceCapabilitiesKHR.malloc(stack);
            if (!succeeded(
                    vkGetPhysicalDeviceSurfaceCapabilitiesKHR(adapter, surface.get(), offered), "measure the window")) {
                return false;
            }
            // Where the surface has a size of its own, both bounds are that size, or 0 while it is minimised.
            VkExtent2D size = VkExtent2D.malloc(stack)
                    .width(Math.max(
                            offered.minImageExtent().width(),
                            Math.min(windowWidth, offered.maxImageExtent().width())))
                    .height(Math.max(
                            offered.minImageExtent().height(),
                            Math.min(windowHeight, offered.maxImageExtent().height())));
            if (size.width() == 0
                    || size.height() == 0
                    || !gpu.adapter.presents(gpu.adapter.queueFamily, surface.get())) {
                return false;
            }
            int wanted = offered.minImageCount() + 1;
            VkSwapchainCreateInfoKHR info = VkSwapchainCreateInfoKHR.calloc(stack)
                    .sType$Default()
                    .surface(surface.get())
                    .minImageCount(offered.maxImageCount() == 0 ? wanted : Math.min(wanted, offered.maxImageCount()))
                    .imageFormat(surface.format(gpu.adapter))
                    .imageColorSpace(VK_COLOR_SPACE_SRGB_NONLINEAR_KHR)
                    .imageExtent(size)
                    .imageArrayLayers(1)
                    .imageUsage(VK_IMAGE_USAGE_TRANSFER_DST_BIT | VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT)
                    .preTransform(offered.currentTransform())
                    // This chooses opaque where that is supported, since it is the lowest bit.
                    .compositeAlpha(Integer.lowestOneBit(offered.supportedCompositeAlpha()))
                    .presentMode(presentMode())
                    .clipped(true)
                    .oldSwapchain(swapchain.get(0));
            imageSize.set(size.width(), size.height(), 1);
            return replace(stack, info);
        }
    }

    private boolean replace(MemoryStack stack, VkSwapchainCreateInfoKHR info) {
        gpu.waitIdle();
        LongBuffer made = stack.callocLong(1);
        int result = vkCreateSwapchainKHR(gpu.device, info, null, made);
        destroy();
        if (!succeeded(result, "make a swapchain")) {
            return false;
        }
        swapchain.put(0, made.get(0));
        int[] count = {0};
        gpu.require(vkGetSwapchainImagesKHR(gpu.device, made.get(0), count, null), "get the window's images");
        images = new long[count[0]];
        gpu.require(vkGetSwapchainImagesKHR(gpu.device, made.get(0), count, images), "get the window's images");
        VkSemaphoreCreateInfo semaphore = VkSemaphoreCreateInfo.calloc(stack).sType$Default();
        drawn = Arrays.stream(images)
                .map(image -> gpu.create(VK10::vkCreateSemaphore, semaphore, "make a semaphore"))
                .toArray();
        stale = false;
        return true;
    }

    private int presentMode() {
        int[] count = {0};
        vkGetPhysicalDeviceSurfacePresentModesKHR(gpu.adapter.handle, surface.get(), count, null);
        int[] modes = new int[count[0]];
        vkGetPhysicalDeviceSurfacePresentModesKHR(gpu.adapter.handle, surface.get(), count, modes);
        return IntStream.of(VK_PRESENT_MODE_MAILBOX_KHR, VK_PRESENT_MODE_IMMEDIATE_KHR)
                .filter(mode -> !vsync && Arrays.stream(modes).anyMatch(offered -> offered == mode))
                .findFirst()
                .orElse(VK_PRESENT_MODE_FIFO_KHR);
    }

    /** Destroys the swapchain and its semaphores. The device must be idle. */
    void destroy() {
        Arrays.stream(drawn).forEach(semaphore -> gpu.destroy(VK10::vkDestroySemaphore, semaphore));
        drawn = new long[0];
        vkDestroySwapchainKHR(gpu.device, swapchain.get(0), null);
        swapchain.put(0, VK_NULL_HANDLE);
    }
}
