package dev.kiln.desktop.internal.vulkan;

import static org.lwjgl.vulkan.KHRSurface.*;
import static org.lwjgl.vulkan.VK11.*;

import dev.kiln.core.gpu.GpuException;
import dev.kiln.desktop.internal.surface.VulkanSurface;
import dev.kiln.desktop.internal.vulkan.device.Adapter;
import dev.kiln.desktop.internal.vulkan.device.Results;
import java.util.Arrays;
import org.lwjgl.vulkan.VkInstance;
import org.lwjgl.vulkan.VkSurfaceCapabilitiesKHR;
import org.lwjgl.vulkan.VkSurfaceFormatKHR;

/** A window's {@code VkSurfaceKHR}. After {@link #close}, as when it was lost, the next use makes a new one. */
final class SurfaceHandle implements AutoCloseable {
    /**
     * Formats that are not sRGB. The screen's values are encoded already, and a copy to an sRGB format would encode
     * them again.
     */
    private static final int[] PLAIN_FORMATS = {
        VK_FORMAT_B8G8R8A8_UNORM,
        VK_FORMAT_R8G8B8A8_UNORM,
        VK_FORMAT_A2B10G10R10_UNORM_PACK32,
        VK_FORMAT_A2R10G10B10_UNORM_PACK32
    };

    final VulkanSurface window;

    private final VkInstance instance;
    private long handle;

    SurfaceHandle(VkInstance instance, VulkanSurface window) {
        this.instance = instance;
        this.window = window;
    }

    long get() {
        if (handle == VK_NULL_HANDLE) {
            handle = window.create(instance);
        }
        return handle;
    }

    /**
     * Throws if frames could not be shown on this GPU. It is called early, while another backend can still be tried.
     */
    void requireUsable(Adapter adapter) {
        VkSurfaceCapabilitiesKHR offered = VkSurfaceCapabilitiesKHR.create();
        Results.check(vkGetPhysicalDeviceSurfaceCapabilitiesKHR(adapter.handle, get(), offered), "measure the window");
        if ((offered.supportedUsageFlags() & VK_IMAGE_USAGE_TRANSFER_DST_BIT) == 0) {
            throw new GpuException("the window's images cannot be copied to");
        }
        format(adapter);
    }

    int format(Adapter adapter) {
        int[] count = {0};
        vkGetPhysicalDeviceSurfaceFormatsKHR(adapter.handle, get(), count, null);
        VkSurfaceFormatKHR.Buffer offered = VkSurfaceFormatKHR.create(count[0]);
        vkGetPhysicalDeviceSurfaceFormatsKHR(adapter.handle, get(), count, offered);
        return Arrays.stream(PLAIN_FORMATS)
                .filter(format -> offered.stream()
                        .anyMatch(each ->
                                each.format() == format && each.colorSpace() == VK_COLOR_SPACE_SRGB_NONLINEAR_KHR))
                .findFirst()
                .orElseThrow(() -> new GpuException("the window has no plain format of 8 or 10 bits a channel"));
    }

    @Override
    public void close() {
        if (handle != VK_NULL_HANDLE) {
            vkDestroySurfaceKHR(instance, handle, null);
            handle = VK_NULL_HANDLE;
        }
    }
}
