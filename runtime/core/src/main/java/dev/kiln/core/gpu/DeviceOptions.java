package dev.kiln.core.gpu;

import dev.kiln.pack.Target;
import java.nio.file.Path;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * How a device is chosen and opened. By default every backend is tried, from {@code vulkan} down, and the screen has
 * depth and stencil and one sample per pixel.
 */
public final class DeviceOptions {
    private Set<Target> targets = Set.of(Target.values());
    private @Nullable Target backend;
    private String adapter = "";
    private boolean vsync = true;
    private int samples = 1;
    private boolean debug;
    private boolean minimumLimits;
    private @Nullable Path cacheFolder;

    private DeviceOptions() {}

    /** The defaults. */
    public static DeviceOptions defaults() {
        return new DeviceOptions();
    }

    /** The targets that the game has shaders for. Other backends are passed over. */
    public DeviceOptions targets(Set<Target> targets) {
        DeviceOptions copy = copy();
        copy.targets = Set.copyOf(targets);
        return copy;
    }

    /**
     * Opens this backend or fails. Without it the property {@code kiln.backend}, and then the variable
     * {@code KILN_BACKEND}, do the same.
     */
    public DeviceOptions backend(Target backend) {
        DeviceOptions copy = copy();
        copy.backend = backend;
        return copy;
    }

    /**
     * On a desktop, uses only a GPU whose name contains this text, in any letter case, or fails. The property
     * {@code kiln.adapter}, and then the variable {@code KILN_ADAPTER}, take its place. Empty means any.
     */
    public DeviceOptions adapter(String name) {
        DeviceOptions copy = copy();
        copy.adapter = name.strip();
        return copy;
    }

    /** Whether a window's frames wait for the display. */
    public DeviceOptions vsync(boolean vsync) {
        DeviceOptions copy = copy();
        copy.vsync = vsync;
        return copy;
    }

    /** Sets the screen's samples per pixel. If the device has fewer, it uses as many as it has. */
    public DeviceOptions samples(int samples) {
        DeviceOptions copy = copy();
        copy.samples = samples;
        return copy;
    }

    /**
     * Turns on Vulkan's validation layer, where installed, and checks for GL errors. What they find is thrown as a
     * {@link GpuException}. The property {@code kiln.gpu.debug} or the variable {@code KILN_GPU_DEBUG} does too.
     */
    public DeviceOptions debug(boolean debug) {
        DeviceOptions copy = copy();
        copy.debug = debug;
        return copy;
    }

    /** Holds the device to the least that its specification guarantees, to try a game as weak hardware would run it. */
    public DeviceOptions minimumLimits(boolean minimum) {
        DeviceOptions copy = copy();
        copy.minimumLimits = minimum;
        return copy;
    }

    /** Where compiled pipelines are kept between runs. The default is in the user's cache folder. */
    public DeviceOptions cacheFolder(Path folder) {
        DeviceOptions copy = copy();
        copy.cacheFolder = folder;
        return copy;
    }

    /** The targets that the game has shaders for. */
    public Set<Target> targets() {
        return targets;
    }

    /** The one backend to open, or null if all are tried. */
    public @Nullable Target backend() {
        return backend;
    }

    /** The text that the GPU's name must contain; empty if any GPU will do. */
    public String adapter() {
        return adapter;
    }

    /** Whether a window's frames wait for the display. */
    public boolean hasVsync() {
        return vsync;
    }

    /** The samples per pixel that the screen should have. */
    public int samples() {
        return samples;
    }

    /** Whether the driver's own checks are turned on. */
    public boolean isDebug() {
        return debug;
    }

    /** Whether the device offers only what its specification guarantees. */
    public boolean hasMinimumLimits() {
        return minimumLimits;
    }

    /** Where compiled pipelines are kept, or null for the default folder. */
    public @Nullable Path cacheFolder() {
        return cacheFolder;
    }

    private DeviceOptions copy() {
        DeviceOptions copy = new DeviceOptions();
        copy.targets = targets;
        copy.backend = backend;
        copy.adapter = adapter;
        copy.vsync = vsync;
        copy.samples = samples;
        copy.debug = debug;
        copy.minimumLimits = minimumLimits;
        copy.cacheFolder = cacheFolder;
        return copy;
    }
}
