package dev.kiln.desktop.internal.surface;

import dev.kiln.core.gpu.GpuException;
import dev.kiln.pack.Target;

/**
 * Opens a window for whichever backend is being tried. A window belongs to one API, so each try gets its own, and the
 * backend closes it: when it fails to start, or when its device is closed.
 */
public interface Surfaces {
    /**
     * A surface whose context is current on this thread. The context is at least {@code backend}'s version, of the core
     * profile or of OpenGL ES. It needs no depth, stencil or samples.
     *
     * @throws GpuException with the reason, having left nothing open
     */
    GlSurface openGl(Target backend);

    /**
     * A surface for Vulkan. LWJGL has loaded Vulkan's library by now.
     *
     * @throws GpuException with the reason, having left nothing open
     */
    VulkanSurface openVulkan();
}
