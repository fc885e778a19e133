package dev.kiln.core.internal.backend;

import dev.kiln.core.gpu.Capabilities;
import dev.kiln.core.gpu.Feature;
import dev.kiln.core.gpu.Limit;
import dev.kiln.core.gpu.PixelFormat;
import dev.kiln.pack.Target;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;

/** The features, limits and formats that a backend found on its device. */
public final class DeviceProfile implements Capabilities {
    private static final int UNBOUNDED = Integer.MAX_VALUE;
    private static final Set<PixelFormat> DRAWN_INTO = EnumSet.range(PixelFormat.R8, PixelFormat.DEPTH);

    private final Target backend;
    private final String driver;
    private final boolean wholeBcBlocks;
    private final Set<Feature> features;
    private final Map<Limit, Integer> limits = new EnumMap<>(Limit.class);
    private final Set<PixelFormat> sampled = EnumSet.noneOf(PixelFormat.class);
    private final Set<PixelFormat> rendered = EnumSet.noneOf(PixelFormat.class);

    /**
     * @param limits what the driver reports
     * @param minimum whether to offer only what every driver of this backend must
     */
    public DeviceProfile(
            Target backend,
            String driver,
            ToLongFunction<Limit> limits,
            Predicate<PixelFormat> sampled,
            Predicate<PixelFormat> rendered,
            boolean minimum) {
        this(backend, driver, limits, sampled, rendered, minimum, false);
    }

    /** @param wholeBcBlocks whether the sides of a BC image must be multiples of 4, as Direct3D and so WebGL demand */
    public DeviceProfile(
            Target backend,
            String driver,
            ToLongFunction<Limit> limits,
            Predicate<PixelFormat> sampled,
            Predicate<PixelFormat> rendered,
            boolean minimum,
            boolean wholeBcBlocks) {
        this.wholeBcBlocks = wholeBcBlocks;
        this.backend = backend;
        this.driver = driver;
        features = featuresOf(backend);
        for (Limit limit : Limit.values()) {
            long most = minimum ? guaranteed(limit, backend) : UNBOUNDED;
            this.limits.put(limit, (int) Math.min(limits.applyAsLong(limit), most));
        }
        for (PixelFormat format : PixelFormat.values()) {
            if (sampled.test(format) && (!minimum || alwaysSampled(format, backend))) {
                this.sampled.add(format);
                if (DRAWN_INTO.contains(format)
                        && rendered.test(format)
                        && (!minimum || alwaysRendered(format, backend))) {
                    this.rendered.add(format);
                }
            }
        }
    }

    /**
     * Returns a backend's features. They never depend on the driver, so a game behaves alike on all drivers of one
     * backend.
     */
    public static Set<Feature> featuresOf(Target backend) {
        return switch (backend) {
            case VULKAN, GL43, GLES32 -> EnumSet.allOf(Feature.class);
            case GL33, GLES30 -> EnumSet.complementOf(EnumSet.of(Feature.COMPUTE));
            case GLES20 -> EnumSet.noneOf(Feature.class);
        };
    }

    /**
     * The specifications' minimums, in the order vulkan, gl43, gl33, gles32, gles30, gles20. The one exception is the
     * size of images on gles20: the specification says 64, which holds no screen, and real hardware starts at 2048.
     */
    private static int guaranteed(Limit limit, Target backend) {
        int[] byBackend =
                switch (limit) {
                    case IMAGE_SIZE -> new int[] {4096, 16384, 1024, 2048, 2048, 2048};
                    case CUBE_SIZE -> new int[] {4096, 16384, 1024, 2048, 2048, 16};
                    case VOLUME_SIZE -> new int[] {256, 2048, 256, 256, 256, 0};
                    case IMAGE_LAYERS -> new int[] {256, 2048, 256, 256, 256, 0};
                    case FRAGMENT_TEXTURES -> new int[] {16, 16, 16, 16, 16, 8};
                    case VERTEX_TEXTURES -> new int[] {16, 16, 16, 16, 16, 0};
                    case VERTEX_ATTRIBUTES -> new int[] {16, 16, 16, 16, 16, 8};
                    case COLOR_ATTACHMENTS -> new int[] {4, 8, 8, 4, 4, 1};
                    case SAMPLES -> new int[] {4, 4, 4, 4, 4, 1};
                    case ANISOTROPY -> new int[] {1, 1, 1, 1, 1, 1};
                    case DESCRIPTOR_SETS -> new int[] {4, UNBOUNDED, UNBOUNDED, UNBOUNDED, UNBOUNDED, UNBOUNDED};
                    case UNIFORM_BLOCKS -> new int[] {12, 14, 12, 12, 12, UNBOUNDED};
                    case STORAGE_BUFFERS -> new int[] {4, 8, 16, 4, 16, 0};
                    case STORAGE_IMAGES -> new int[] {4, 8, 0, 4, 0, 0};
                    case VERTEX_UNIFORM_VECTORS -> new int[] {UNBOUNDED, 256, 256, 256, 256, 128};
                    case FRAGMENT_UNIFORM_VECTORS -> new int[] {UNBOUNDED, 256, 256, 256, 224, 16};
                    case WORKGROUP_INVOCATIONS -> new int[] {128, 1024, 0, 128, 0, 0};
                    case UNIFORM_BLOCK_BYTES -> new int[] {16384, 16384, 16384, 16384, 16384, 2048};
                    case STORAGE_BUFFER_BYTES -> new int[] {1 << 27, 1 << 24, 1 << 24, 1 << 25, 1 << 25, 0};
                    case PUSH_CONSTANT_BYTES -> new int[] {128, 4096, 4096, 4096, 4096, 2048};
                    case WORKGROUPS -> new int[] {65535, 65535, 0, 65535, 0, 0};
                };
        return byBackend[backend.ordinal()];
    }

    private static boolean alwaysSampled(PixelFormat format, Target backend) {
        return switch (format) {
            case RGBA8 -> true;
            case R8, RG8, R16F, RG16F, RGBA16F, R32F, RGBA32F, DEPTH, RGBA8_SRGB -> backend != Target.GLES20;
            case R16, RG16, RGBA16, BC4, BC5 -> backend == Target.GL43 || backend == Target.GL33;
            case BC1, BC1A, BC2, BC3, BC1_SRGB, BC1A_SRGB, BC2_SRGB, BC3_SRGB -> false;
            case BC6H, BC7, BC7_SRGB -> backend == Target.GL43;
            case ETC1, ETC2, ETC1_SRGB, ETC2_SRGB ->
                backend == Target.GL43 || backend == Target.GLES32 || backend == Target.GLES30;
            case ASTC, ASTC_SRGB -> backend == Target.GLES32;
        };
    }

    private static boolean alwaysRendered(PixelFormat format, Target backend) {
        return backend != Target.GLES30
                || format != PixelFormat.RGBA16F && format != PixelFormat.R32F && format != PixelFormat.RGBA32F;
    }

    @Override
    public Target backend() {
        return backend;
    }

    @Override
    public String driver() {
        return driver;
    }

    @Override
    public boolean has(Feature feature) {
        return features.contains(feature);
    }

    @Override
    public int limit(Limit limit) {
        return Objects.requireNonNull(limits.get(limit));
    }

    @Override
    public boolean canSample(PixelFormat format) {
        return sampled.contains(format);
    }

    /** Whether an image of this format and size can be made and sampled. */
    public boolean canSample(PixelFormat format, int width, int height) {
        boolean isBc = format.name().startsWith("BC");
        return canSample(format) && !(isBc && wholeBcBlocks && (width | height) % 4 != 0);
    }

    @Override
    public boolean canRender(PixelFormat format) {
        return rendered.contains(format);
    }

    @Override
    public String toString() {
        return backend + " on " + driver;
    }
}
