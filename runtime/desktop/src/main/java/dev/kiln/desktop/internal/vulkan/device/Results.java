package dev.kiln.desktop.internal.vulkan.device;

import static org.lwjgl.vulkan.VK11.*;

import dev.kiln.core.gpu.GpuException;
import org.lwjgl.vulkan.KHRSurface;

/** Turns Vulkan's result codes into exceptions. */
public final class Results {
    private Results() {}

    /** @param action what was tried, to follow "cannot" */
    public static void check(int result, String action) {
        if (result < 0) {
            throw new GpuException("Vulkan cannot " + action + ": " + explain(result));
        }
    }

    private static String explain(int result) {
        return switch (result) {
            case VK_ERROR_OUT_OF_HOST_MEMORY -> "the machine is out of memory";
            case VK_ERROR_OUT_OF_DEVICE_MEMORY -> "the GPU is out of memory";
            case VK_ERROR_INITIALIZATION_FAILED -> "the driver failed to start";
            case VK_ERROR_DEVICE_LOST -> "the GPU was lost, as after a driver reset or a shader that ran too long";
            case VK_ERROR_EXTENSION_NOT_PRESENT -> "the driver lacks an extension";
            case VK_ERROR_INCOMPATIBLE_DRIVER -> "no Vulkan 1.1 driver is installed";
            case KHRSurface.VK_ERROR_SURFACE_LOST_KHR -> "the window's surface was lost";
            default -> "VkResult " + result;
        };
    }
}
