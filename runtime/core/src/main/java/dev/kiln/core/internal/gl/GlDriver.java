package dev.kiln.core.internal.gl;

import static dev.kiln.core.internal.gl.binding.GlConstants.*;

import dev.kiln.core.gpu.Feature;
import dev.kiln.core.gpu.GpuException;
import dev.kiln.core.gpu.Limit;
import dev.kiln.core.gpu.PixelFormat;
import dev.kiln.core.internal.backend.DeviceProfile;
import dev.kiln.core.internal.gl.binding.Gl;
import dev.kiln.core.internal.gl.binding.GlVersion;
import dev.kiln.pack.Target;
import java.util.Arrays;
import java.util.Set;

/** Finds the version, extensions, limits and formats of the driver behind a context. */
final class GlDriver {
    private static final int UNBOUNDED = Integer.MAX_VALUE;

    /** More than any shader's push constants, and what every driver from 3.0 on has room for in a vertex stage. */
    private static final int PUSH_CONSTANT_BYTES = 4096;

    /** The binding points from which the ABI counts a vertex stage's storage blocks down. */
    private static final int STORAGE_BINDINGS = 8;

    final Target backend;
    final boolean es2;

    /** WebGL 1 and 2 are ES 2.0 and 3.0, without the parts that Direct3D and Metal cannot do. */
    final boolean webGl;

    /** True on OpenGL 4.3 and ES 3.2. Those versions also have debug labels. */
    final boolean hasCompute;

    final DeviceProfile profile;
    final int textureUnits;
    final int vertexStorageBlocks;

    private final Gl gl;
    private final Set<String> extensions;

    /** @throws GpuException if the context has less than {@code backend} needs */
    GlDriver(Gl gl, Target backend, boolean minimum) {
        this.gl = gl;
        this.backend = backend;
        es2 = backend == Target.GLES20;
        hasCompute = DeviceProfile.featuresOf(backend).contains(Feature.COMPUTE);
        String version = gl.getString(GL_VERSION);
        webGl = version.startsWith("WebGL");
        boolean suits = webGl
                ? backend == (version.startsWith("WebGL 1") ? Target.GLES20 : Target.GLES30)
                : GlVersion.of(backend).isMetBy(version) && version.startsWith("OpenGL ES") == backend.isEs();
        if (!suits) {
            throw new GpuException(
                    "the driver offers only " + (webGl || version.startsWith("OpenGL") ? "" : "OpenGL ") + version);
        }
        extensions = gl.extensions();
        textureUnits = gl.getInteger(GL_MAX_COMBINED_TEXTURE_IMAGE_UNITS);
        boolean inVertexStage = hasCompute
                && !(minimum && backend.isEs())
                && gl.getInteger(GL_MAX_SHADER_STORAGE_BUFFER_BINDINGS) >= STORAGE_BINDINGS;
        vertexStorageBlocks = inVertexStage ? gl.getInteger(GL_MAX_VERTEX_SHADER_STORAGE_BLOCKS) : 0;
        // OpenGL 4.3 lets a driver have none, and only gles32 shaders are baked with a fallback for that.
        if (backend == Target.GL43 && vertexStorageBlocks == 0) {
            throw new GpuException("the driver has no storage buffers in the vertex stage");
        }
        profile = new DeviceProfile(
                backend,
                gl.getString(GL_RENDERER) + ", " + version,
                this::limit,
                this::canSample,
                this::canRender,
                minimum,
                webGl);
    }

    /** Whether the driver has one of these extensions. WebGL names them without a prefix. */
    boolean has(String... names) {
        return Arrays.stream(names).anyMatch(name -> extensions.contains(webGl ? name : "GL_" + name));
    }

    private long limit(Limit limit) {
        return switch (limit) {
            case IMAGE_SIZE -> Math.min(gl.getInteger(GL_MAX_TEXTURE_SIZE), gl.getInteger(GL_MAX_RENDERBUFFER_SIZE));
            case CUBE_SIZE -> gl.getInteger(GL_MAX_CUBE_MAP_TEXTURE_SIZE);
            case VOLUME_SIZE -> es2 ? 0 : gl.getInteger(GL_MAX_3D_TEXTURE_SIZE);
            case IMAGE_LAYERS -> es2 ? 0 : gl.getInteger(GL_MAX_ARRAY_TEXTURE_LAYERS);
            case FRAGMENT_TEXTURES -> gl.getInteger(GL_MAX_TEXTURE_IMAGE_UNITS);
            case VERTEX_TEXTURES -> gl.getInteger(GL_MAX_VERTEX_TEXTURE_IMAGE_UNITS);
            case VERTEX_ATTRIBUTES -> Math.min(Integer.SIZE, gl.getInteger(GL_MAX_VERTEX_ATTRIBS));
            case COLOR_ATTACHMENTS -> es2 ? 1 : gl.getInteger(GL_MAX_DRAW_BUFFERS);
            case SAMPLES -> es2 ? 1 : Math.max(1, gl.getInteger(GL_MAX_SAMPLES));
            case ANISOTROPY ->
                has("EXT_texture_filter_anisotropic", "ARB_texture_filter_anisotropic")
                        ? gl.getInteger(GL_MAX_TEXTURE_MAX_ANISOTROPY)
                        : 1;
            case DESCRIPTOR_SETS -> UNBOUNDED;
            case UNIFORM_BLOCKS ->
                es2
                        ? UNBOUNDED
                        : Math.min(
                                gl.getInteger(GL_MAX_VERTEX_UNIFORM_BLOCKS),
                                gl.getInteger(GL_MAX_FRAGMENT_UNIFORM_BLOCKS));
            case STORAGE_BUFFERS ->
                es2
                        ? 0
                        : gl.getInteger(
                                hasCompute ? GL_MAX_FRAGMENT_SHADER_STORAGE_BLOCKS : GL_MAX_TEXTURE_IMAGE_UNITS);
            case STORAGE_IMAGES -> hasCompute ? gl.getInteger(GL_MAX_FRAGMENT_IMAGE_UNIFORMS) : 0;
            case VERTEX_UNIFORM_VECTORS ->
                backend.isEs()
                        ? gl.getInteger(GL_MAX_VERTEX_UNIFORM_VECTORS)
                        : gl.getInteger(GL_MAX_VERTEX_UNIFORM_COMPONENTS) / 4;
            case FRAGMENT_UNIFORM_VECTORS ->
                backend.isEs()
                        ? gl.getInteger(GL_MAX_FRAGMENT_UNIFORM_VECTORS)
                        : gl.getInteger(GL_MAX_FRAGMENT_UNIFORM_COMPONENTS) / 4;
            case WORKGROUP_INVOCATIONS -> hasCompute ? gl.getInteger(GL_MAX_COMPUTE_WORK_GROUP_INVOCATIONS) : 0;
            case UNIFORM_BLOCK_BYTES ->
                es2 ? 16L * gl.getInteger(GL_MAX_VERTEX_UNIFORM_VECTORS) : gl.getInteger(GL_MAX_UNIFORM_BLOCK_SIZE);
            case STORAGE_BUFFER_BYTES ->
                es2
                        ? 0
                        : Math.min(
                                hasCompute
                                        ? Integer.toUnsignedLong(gl.getInteger(GL_MAX_SHADER_STORAGE_BLOCK_SIZE))
                                        : UNBOUNDED,
                                backend == Target.GL43
                                        ? UNBOUNDED
                                        : (long) Gl.STORAGE_ROW_BYTES * gl.getInteger(GL_MAX_TEXTURE_SIZE));
            case PUSH_CONSTANT_BYTES -> PUSH_CONSTANT_BYTES;
            case WORKGROUPS -> hasCompute ? 65535 : 0;
        };
    }

    private boolean canSample(PixelFormat format) {
        boolean etc2 = webGl
                ? !es2 && has("WEBGL_compressed_texture_etc")
                : backend.isEs() ? !es2 : hasCompute || has("ARB_ES3_compatibility");
        boolean s3tc = has("EXT_texture_compression_s3tc", "WEBGL_compressed_texture_s3tc");
        return switch (format) {
            case RGBA8 -> true;
            case R8, RG8, R16F, RG16F, RGBA16F, R32F, RGBA32F, DEPTH, RGBA8_SRGB -> !es2;
            case R16, RG16, RGBA16 -> !backend.isEs() || !es2 && has("EXT_texture_norm16");
            case BC1, BC1A -> s3tc || has("EXT_texture_compression_dxt1");
            case BC2 -> s3tc || has("ANGLE_texture_compression_dxt3");
            case BC3 -> s3tc || has("ANGLE_texture_compression_dxt5");
            case BC1_SRGB, BC1A_SRGB, BC2_SRGB, BC3_SRGB ->
                backend.isEs()
                        ? !es2 && has("EXT_texture_compression_s3tc_srgb", "WEBGL_compressed_texture_s3tc_srgb")
                        : s3tc && has("EXT_texture_sRGB");
            case BC4, BC5 -> !backend.isEs() || !es2 && has("EXT_texture_compression_rgtc");
            case BC6H, BC7, BC7_SRGB ->
                backend == Target.GL43 || !es2 && has("ARB_texture_compression_bptc", "EXT_texture_compression_bptc");
            case ETC1 -> etc2 || es2 && has("OES_compressed_ETC1_RGB8_texture", "WEBGL_compressed_texture_etc1");
            case ETC2, ETC1_SRGB, ETC2_SRGB -> etc2;
            case ASTC_SRGB -> !es2 && canSample(PixelFormat.ASTC);
            case ASTC ->
                backend == Target.GLES32 || has("KHR_texture_compression_astc_ldr", "WEBGL_compressed_texture_astc");
        };
    }

    private boolean canRender(PixelFormat format) {
        return switch (format) {
            case RGBA16F, R32F, RGBA32F -> backend != Target.GLES30 || has("EXT_color_buffer_float");
            default -> true;
        };
    }
}
