package dev.kiln.desktop.gpu;

import dev.kiln.core.internal.gl.binding.GlVersion;
import dev.kiln.pack.Target;
import java.util.HashMap;
import java.util.Map;

/** Asked for an old version, Mesa gives its newest. These variables make it keep to the old one. */
public final class Mesa {
    private static final String NO_ES31 =
            "-GL_ARB_ES3_1_compatibility -GL_ARB_ES3_2_compatibility -GL_ARB_shader_storage_buffer_object";
    private static final String NO_GL45 = "-GL_ARB_clip_control -GL_ARB_shader_draw_parameters";
    private static final String NO_GL4 =
            " -GL_ARB_gpu_shader5 -GL_ARB_shading_language_420pack -GL_ARB_shading_language_packing";

    private Mesa() {}

    public static Map<String, String> restricted(Target backend) {
        // A warm shader cache would let through what the restricted compiler refuses.
        Map<String, String> variables = new HashMap<>(Map.of("MESA_SHADER_CACHE_DISABLE", "true"));
        if (backend != Target.VULKAN) {
            GlVersion version = GlVersion.of(backend);
            variables.put(
                    backend.isEs() ? "MESA_GLES_VERSION_OVERRIDE" : "MESA_GL_VERSION_OVERRIDE",
                    version.major() + "." + version.minor());
            if (!backend.isEs()) {
                variables.put("MESA_GLSL_VERSION_OVERRIDE", "" + version.major() + version.minor() + 0);
            }
            variables.put(
                    "MESA_EXTENSION_OVERRIDE",
                    switch (backend) {
                        case GL43 -> NO_GL45;
                        case GL33 -> NO_GL45 + " " + NO_ES31 + NO_GL4;
                        case GLES30 -> NO_ES31;
                        case GLES20 -> NO_ES31 + " -GL_ARB_ES3_compatibility -GL_EXT_draw_instanced";
                        default -> "";
                    });
        }
        return variables;
    }
}
