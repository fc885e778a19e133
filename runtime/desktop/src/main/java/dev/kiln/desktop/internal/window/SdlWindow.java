package dev.kiln.desktop.internal.window;

import static org.lwjgl.sdl.SDLError.SDL_GetError;
import static org.lwjgl.sdl.SDLVideo.*;
import static org.lwjgl.system.MemoryUtil.NULL;

import dev.kiln.core.game.Insets;
import dev.kiln.core.gpu.GpuException;
import dev.kiln.core.internal.gl.binding.GlVersion;
import dev.kiln.desktop.internal.surface.GlSurface;
import dev.kiln.desktop.internal.surface.Surfaces;
import dev.kiln.desktop.internal.surface.VulkanSurface;
import dev.kiln.pack.Target;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lwjgl.PointerBuffer;
import org.lwjgl.sdl.SDLSurface;
import org.lwjgl.sdl.SDLVulkan;
import org.lwjgl.sdl.SDL_Rect;
import org.lwjgl.sdl.SDL_Surface;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkInstance;

/**
 * The SDL window. Each backend that is tried creates it again, so it stays hidden until {@link #show}. One that is
 * never shown serves as a GL context for a headless device. A backend that replaces a lost one gets a window like the
 * last. SDL's video subsystem is held for as long as the window is open.
 */
public final class SdlWindow implements Surfaces {
    private final String title;
    private final int wantedWidth;
    private final int wantedHeight;
    private final boolean resizable;
    private long handle;
    private boolean shown;
    private @Nullable WindowState placement;
    private int pixelWidth;
    private int pixelHeight;
    private float pixelsPerCoordinate = 1;
    private float density = 1;
    private Insets safeArea = Insets.NONE;

    /** Describes a window without opening it. The size is in the desktop's units. */
    public SdlWindow(String title, int width, int height, boolean resizable) {
        this.title = title;
        this.wantedWidth = width;
        this.wantedHeight = height;
        this.resizable = resizable;
    }

    @Override
    public GlSurface openGl(Target backend) {
        SdlVideo.acquire();
        GlVersion version = GlVersion.of(backend);
        SDL_GL_ResetAttributes();
        SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, version.major());
        SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, version.minor());
        SDL_GL_SetAttribute(
                SDL_GL_CONTEXT_PROFILE_MASK, backend.isEs() ? SDL_GL_CONTEXT_PROFILE_ES : SDL_GL_CONTEXT_PROFILE_CORE);
        // macOS gives a core profile only with this flag.
        SDL_GL_SetAttribute(SDL_GL_CONTEXT_FLAGS, backend.isEs() ? 0 : SDL_GL_CONTEXT_FORWARD_COMPATIBLE_FLAG);
        SDL_GL_SetAttribute(SDL_GL_RED_SIZE, 8);
        SDL_GL_SetAttribute(SDL_GL_GREEN_SIZE, 8);
        SDL_GL_SetAttribute(SDL_GL_BLUE_SIZE, 8);
        SDL_GL_SetAttribute(SDL_GL_ALPHA_SIZE, 0);
        SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
        create(SDL_WINDOW_OPENGL);
        // A context hears of a driver reset only if it asks to, which not every driver allows.
        SDL_GL_SetAttribute(SDL_GL_CONTEXT_RESET_NOTIFICATION, SDL_GL_CONTEXT_RESET_LOSE_CONTEXT);
        long context = SDL_GL_CreateContext(handle);
        if (context == NULL) {
            SDL_GL_SetAttribute(SDL_GL_CONTEXT_RESET_NOTIFICATION, SDL_GL_CONTEXT_RESET_NO_NOTIFICATION);
            context = SDL_GL_CreateContext(handle);
        }
        if (context == NULL) {
            throw failure("no context");
        }
        return new Gl(context);
    }

    @Override
    public VulkanSurface openVulkan() {
        SdlVideo.acquire();
        create(SDL_WINDOW_VULKAN);
        return new Vulkan();
    }

    private void create(long api) {
        // Windows and X11 measure windows in pixels and report a separate scale. On macOS and Wayland this scale is 1.
        int display = SDL_GetPrimaryDisplay();
        float scale = Math.max(1, SDL_GetDisplayContentScale(display));
        try (MemoryStack stack = MemoryStack.stackPush()) {
            SDL_Rect room = SDL_Rect.calloc(stack);
            if (SDL_GetDisplayUsableBounds(display, room)) {
                float fits = Math.min((float) room.w() / wantedWidth, (float) room.h() / wantedHeight);
                scale = Math.min(scale, Math.max(1, fits));
            }
        }
        long flags = api | SDL_WINDOW_HIDDEN | SDL_WINDOW_HIGH_PIXEL_DENSITY | (resizable ? SDL_WINDOW_RESIZABLE : 0);
        handle = SDL_CreateWindow(title, Math.round(wantedWidth * scale), Math.round(wantedHeight * scale), flags);
        if (handle == NULL) {
            throw failure("no window");
        }
        if (placement != null) {
            placement.applyTo(handle);
        }
        showIcon();
        measure();
    }

    /** Sets the icon that a shipped game's launcher names in {@code kiln.icon}. */
    private void showIcon() {
        String file = System.getProperty("kiln.icon");
        SDL_Surface icon = file == null ? null : SDLSurface.SDL_LoadPNG(file);
        if (icon != null) {
            SDL_SetWindowIcon(handle, icon);
            SDLSurface.SDL_DestroySurface(icon);
        }
    }

    private GpuException failure(String what) {
        GpuException failure = new GpuException(what + ": " + SDL_GetError());
        destroy();
        return failure;
    }

    private void destroy() {
        if (handle != NULL) {
            placement = shown ? WindowState.of(handle) : null;
            SDL_DestroyWindow(handle);
            handle = NULL;
        }
        SdlVideo.release();
    }

    public void show() {
        shown = true;
        SDL_ShowWindow(handle);
        measure();
    }

    /** Asks SDL for the size, density and safe area, and caches them until the next call. */
    void measure() {
        if (handle == NULL) {
            return;
        }
        try (MemoryStack stack = MemoryStack.stackPush()) {
            IntBuffer width = stack.callocInt(1);
            IntBuffer height = stack.callocInt(1);
            SDL_GetWindowSizeInPixels(handle, width, height);
            boolean minimised = has(SDL_WINDOW_MINIMIZED);
            pixelWidth = minimised ? 0 : width.get(0);
            pixelHeight = minimised ? 0 : height.get(0);
        }
        pixelsPerCoordinate = positiveOrOne(SDL_GetWindowPixelDensity(handle));
        density = positiveOrOne(SDL_GetWindowDisplayScale(handle));
        measureSafeArea();
    }

    private void measureSafeArea() {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            SDL_Rect safe = SDL_Rect.calloc(stack);
            IntBuffer width = stack.callocInt(1);
            IntBuffer height = stack.callocInt(1);
            float units = pixelsPerCoordinate / density;
            safeArea = SDL_GetWindowSafeArea(handle, safe) && SDL_GetWindowSize(handle, width, height)
                    ? new Insets(
                            safe.x() * units,
                            safe.y() * units,
                            (width.get(0) - safe.x() - safe.w()) * units,
                            (height.get(0) - safe.y() - safe.h()) * units)
                    : Insets.NONE;
        }
    }

    Insets safeArea() {
        return safeArea;
    }

    private static float positiveOrOne(float scale) {
        return scale > 0 ? scale : 1;
    }

    /** The width in pixels, or 0 while it is minimised. */
    public int pixelWidth() {
        return pixelWidth;
    }

    public int pixelHeight() {
        return pixelHeight;
    }

    /** Pixels for each of the desktop's units. */
    float density() {
        return density;
    }

    /** Pixels for each of the coordinates in which SDL reports the pointer. */
    float pixelsPerCoordinate() {
        return pixelsPerCoordinate;
    }

    long handle() {
        return handle;
    }

    boolean has(long flag) {
        return (SDL_GetWindowFlags(handle) & flag) != 0;
    }

    private abstract class Sized {
        public int width() {
            return pixelWidth;
        }

        public int height() {
            return pixelHeight;
        }
    }

    private final class Gl extends Sized implements GlSurface {
        private final long context;

        Gl(long context) {
            this.context = context;
        }

        @Override
        public long function(String name) {
            return SDL_GL_GetProcAddress(name);
        }

        @Override
        public void vsync(boolean vsync) {
            SDL_GL_SetSwapInterval(vsync ? 1 : 0);
        }

        @Override
        public void swap() {
            SDL_GL_SwapWindow(handle);
        }

        @Override
        public void close() {
            SDL_GL_DestroyContext(context);
            destroy();
        }
    }

    private final class Vulkan extends Sized implements VulkanSurface {
        @Override
        public List<String> instanceExtensions() {
            PointerBuffer names = SDLVulkan.SDL_Vulkan_GetInstanceExtensions();
            if (names == null) {
                throw new GpuException("the window system has no Vulkan: " + SDL_GetError());
            }
            return IntStream.range(0, names.remaining())
                    .mapToObj(names::getStringUTF8)
                    .toList();
        }

        @Override
        public long create(VkInstance instance) {
            try (MemoryStack stack = MemoryStack.stackPush()) {
                LongBuffer surface = stack.callocLong(1);
                if (!SDLVulkan.SDL_Vulkan_CreateSurface(handle, instance, null, surface)) {
                    throw new GpuException("no surface: " + SDL_GetError());
                }
                return surface.get(0);
            }
        }

        @Override
        public void close() {
            destroy();
        }
    }
}
