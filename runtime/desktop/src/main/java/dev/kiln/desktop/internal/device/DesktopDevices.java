package dev.kiln.desktop.internal.device;

import dev.kiln.core.gpu.DeviceOptions;
import dev.kiln.core.internal.device.BackendSelector;
import dev.kiln.core.internal.device.CheckedDevice;
import dev.kiln.desktop.internal.gl.EglSurface;
import dev.kiln.desktop.internal.gl.NativeGl;
import dev.kiln.desktop.internal.surface.GlSurface;
import dev.kiln.desktop.internal.surface.Surfaces;
import dev.kiln.desktop.internal.vulkan.VulkanBackend;
import dev.kiln.desktop.internal.window.SdlWindow;
import dev.kiln.lwjgl.Natives;
import dev.kiln.pack.Target;
import java.util.List;

/** Opens devices, with a window or without. */
public final class DesktopDevices {
    private DesktopDevices() {}

    /** A device that shows its frames in a window from {@code surfaces}. Its screen is one pixel until it is resized. */
    public static CheckedDevice open(Surfaces surfaces, DeviceOptions options) {
        Natives.prepare();
        DeviceOptions chosen = BackendSelector.withEnvironment(options);
        return BackendSelector.openOnGpu(
                1,
                1,
                chosen,
                target -> target == Target.VULKAN
                        ? VulkanBackend.open(surfaces, chosen)
                        : NativeGl.open(surfaces.openGl(target), target, chosen),
                DesktopDevices::glRenderer);
    }

    /** Asks in a hidden window of its own, so that the game's window and its device can stay open. */
    private static String glRenderer(Target target) {
        try (GlSurface surface = new SdlWindow("Kiln", 1, 1, false).openGl(target)) {
            return surface.renderer();
        }
    }

    /** A device that needs no display. */
    public static CheckedDevice headless(int width, int height, DeviceOptions options) {
        Natives.prepare();
        DeviceOptions chosen = BackendSelector.withEnvironment(options);
        return BackendSelector.open(
                width,
                height,
                chosen,
                target -> target == Target.VULKAN
                        ? VulkanBackend.open(null, chosen)
                        : NativeGl.open(headlessGl(target), target, chosen));
    }

    /** The GPUs that can be chosen, which only Vulkan can list. */
    public static List<String> adapters() {
        Natives.prepare();
        return VulkanBackend.adapters();
    }

    private static GlSurface headlessGl(Target target) {
        return EglSurface.isAvailable()
                ? new EglSurface(target)
                : new HiddenSurface(new SdlWindow("Kiln", 1, 1, false).openGl(target));
    }

    /** A window that is never shown, and so is given no frames. */
    private record HiddenSurface(GlSurface window) implements GlSurface {
        @Override
        public long function(String name) {
            return window.function(name);
        }

        @Override
        public int width() {
            return 0;
        }

        @Override
        public int height() {
            return 0;
        }

        @Override
        public void vsync(boolean vsync) {
            window.vsync(vsync);
        }

        @Override
        public void swap() {
            window.swap();
        }

        @Override
        public void close() {
            window.close();
        }
    }
}
