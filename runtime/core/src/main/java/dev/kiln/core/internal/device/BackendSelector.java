package dev.kiln.core.internal.device;

import dev.kiln.core.gpu.DeviceOptions;
import dev.kiln.core.gpu.GpuException;
import dev.kiln.core.internal.backend.Backend;
import dev.kiln.pack.Target;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;

/** Opens the first backend that the game has shaders for and the machine can run. */
public final class BackendSelector {
    private static final String NO_SHADERS = "the game has no shaders for it; add it to shader.targets";
    private static final List<String> SOFTWARE_DRIVERS =
            List.of("llvmpipe", "softpipe", "SwiftShader", "Basic Render Driver");

    private BackendSelector() {}

    /** Returns {@code options} with the system properties and environment variables applied. */
    public static DeviceOptions withEnvironment(DeviceOptions options) {
        DeviceOptions result = options;
        String forced = setting("kiln.backend", "KILN_BACKEND");
        if (options.backend() == null && !forced.isEmpty()) {
            result = result.backend(Target.named(forced)
                    .orElseThrow(() -> new GpuException("kiln.backend or KILN_BACKEND is '" + forced + "'; use one of "
                            + List.of(Target.values()))));
        }
        String adapter = setting("kiln.adapter", "KILN_ADAPTER");
        result = adapter.isEmpty() ? result : result.adapter(adapter);
        String debug = setting("kiln.gpu.debug", "KILN_GPU_DEBUG");
        return debug.equals("1") || debug.equalsIgnoreCase("true") ? result.debug(true) : result;
    }

    /** Whether the options allow the GPU that has this name. */
    public static boolean allowsAdapter(DeviceOptions options, String name) {
        return name.toLowerCase(Locale.ROOT).contains(options.adapter().toLowerCase(Locale.ROOT));
    }

    private static String setting(String property, String variable) {
        return Objects.requireNonNullElse(System.getProperty(property, System.getenv(variable)), "")
                .strip();
    }

    /**
     * A device whose screen starts at this size.
     *
     * @param opener opens one backend, or throws a {@link GpuException} with the reason
     */
    public static CheckedDevice open(int width, int height, DeviceOptions options, Function<Target, Backend> opener) {
        Target forced = options.backend();
        Map<Target, String> reasons = new EnumMap<>(Target.class);
        for (Target target : Target.values()) {
            if (forced != null && target != forced) {
                reasons.put(target, forced + " was asked for");
            } else if (!options.targets().contains(target)) {
                reasons.put(target, NO_SHADERS);
            } else {
                try {
                    return new CheckedDevice(
                            () -> opener.apply(target), width, height, options, Collections.unmodifiableMap(reasons));
                } catch (GpuException e) {
                    if (forced != null) {
                        throw refusal(forced, e);
                    }
                    reasons.put(target, String.valueOf(e.getMessage()));
                }
            }
        }
        if (forced != null) {
            throw refusal(forced, new GpuException(NO_SHADERS));
        }
        StringBuilder message = new StringBuilder(
                options.adapter().isEmpty()
                        ? "no graphics backend can start; install or update the graphics driver"
                        : "no graphics backend can start on '" + options.adapter()
                                + "'; name another GPU in kiln.adapter or KILN_ADAPTER, or none");
        reasons.forEach((target, reason) ->
                message.append("\n  ").append(target).append(": ").append(reason));
        throw new GpuException(message.toString());
    }

    /**
     * As {@link #open}, but GL on a GPU is taken before Vulkan in software. Linux installs such a Vulkan on every
     * machine, so the GPUs that GL is there for would otherwise never be used.
     *
     * @param glRenderer names the renderer of a GL backend without opening a device, or throws a {@link GpuException}
     */
    public static CheckedDevice openOnGpu(
            int width,
            int height,
            DeviceOptions options,
            Function<Target, Backend> opener,
            Function<Target, String> glRenderer) {
        CheckedDevice first = open(width, height, options, opener);
        if (options.backend() != null
                || first.capabilities().backend() != Target.VULKAN
                || !isSoftware(first.capabilities().driver())
                || !glHasGpu(options, glRenderer)) {
            return first;
        }
        first.close();
        try {
            return open(width, height, options, target -> {
                if (target == Target.VULKAN) {
                    throw new GpuException("its driver is software, and GL has a GPU");
                }
                return opener.apply(target);
            });
        } catch (GpuException noGl) {
            return open(width, height, options, opener);
        }
    }

    /** Whether the first GL backend that gives a context is on a GPU. */
    private static boolean glHasGpu(DeviceOptions options, Function<Target, String> glRenderer) {
        for (Target target : Target.values()) {
            if (target != Target.VULKAN && options.targets().contains(target)) {
                try {
                    return !isSoftware(glRenderer.apply(target));
                } catch (GpuException noContext) {
                    // An older GPU may still have the next one.
                }
            }
        }
        return false;
    }

    /** Whether the driver runs on the CPU. GL has no query for that, so the driver's name decides. */
    private static boolean isSoftware(String driver) {
        return SOFTWARE_DRIVERS.stream().anyMatch(driver::contains);
    }

    private static GpuException refusal(Target forced, GpuException reason) {
        return new GpuException(
                "the " + forced + " backend was asked for and cannot start: " + reason.getMessage(), reason);
    }
}
