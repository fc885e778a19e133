package dev.kiln.desktop.internal.surface;

import dev.kiln.core.gpu.GpuException;
import java.util.List;
import org.lwjgl.vulkan.VkInstance;

/** A surface that Vulkan can present to. */
public interface VulkanSurface extends Surface {
    /** The instance extensions that {@link #create} needs. */
    List<String> instanceExtensions();

    /**
     * Makes a {@code VkSurfaceKHR}, which the caller destroys. It is called again when a surface is lost.
     *
     * @throws GpuException with the reason
     */
    long create(VkInstance instance);
}
