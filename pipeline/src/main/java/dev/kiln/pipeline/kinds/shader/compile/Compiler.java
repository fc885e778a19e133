package dev.kiln.pipeline.kinds.shader.compile;

import static org.lwjgl.system.MemoryUtil.memFree;
import static org.lwjgl.system.MemoryUtil.memUTF8;
import static org.lwjgl.util.shaderc.Shaderc.*;

import dev.kiln.pack.shader.Stage;
import dev.kiln.pipeline.kinds.shader.spirv.SourceLine;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** Compiles Vulkan GLSL to SPIR-V for Vulkan 1.1. */
public final class Compiler {
    /** Lives as long as the process, since it keeps glslang's tables of built-ins. Any thread may compile with it. */
    private static final long SHADERC = shaderc_compiler_initialize();

    private Compiler() {}

    /** The module, with its names and lines; or nothing, and then {@code diagnostics} has an error. */
    public static Optional<int[]> compile(
            SourceSet sources,
            Stage stage,
            Map<String, String> macros,
            Optimization optimization,
            StageDiagnostics diagnostics) {
        SourceSet.Labelled main = sources.main();
        long options = shaderc_compile_options_initialize();
        // On the heap, because a long source would overflow LWJGL's stack.
        ByteBuffer text = memUTF8(main.text() + "\n", false);
        ByteBuffer label = memUTF8(main.label());
        ByteBuffer entryPoint = memUTF8("main");
        long result = 0;
        try (Includer includer = new Includer(sources)) {
            shaderc_compile_options_set_target_env(options, shaderc_target_env_vulkan, shaderc_env_version_vulkan_1_1);
            shaderc_compile_options_set_generate_debug_info(options);
            shaderc_compile_options_set_optimization_level(options, optimization.ordinal());
            for (Map.Entry<String, String> macro : macros.entrySet()) {
                shaderc_compile_options_add_macro_definition(options, macro.getKey(), macro.getValue());
            }
            if (main.text().contains("include")) {
                includer.attachTo(options);
            }
            result = shaderc_compile_into_spv(SHADERC, text, kind(stage), label, entryPoint, options);
            includer.rethrow();
            return read(result, sources, diagnostics);
        } finally {
            if (result != 0) {
                shaderc_result_release(result);
            }
            shaderc_compile_options_release(options);
            memFree(text);
            memFree(label);
            memFree(entryPoint);
        }
    }

    private static Optional<int[]> read(long result, SourceSet sources, StageDiagnostics diagnostics) {
        String log = Objects.requireNonNullElse(shaderc_result_get_error_message(result), "");
        if (!log.isEmpty()) {
            CompilerLog.report(log, sources, diagnostics);
        }
        if (shaderc_result_get_compilation_status(result) != shaderc_compilation_status_success) {
            if (!diagnostics.failed()) {
                diagnostics.error(
                        sources.locate(SourceLine.UNKNOWN),
                        "this does not compile: " + log.strip().replace('\n', ' '),
                        "correct the GLSL");
            }
            return Optional.empty();
        }
        IntBuffer module = Objects.requireNonNull(shaderc_result_get_bytes(result))
                .order(ByteOrder.nativeOrder())
                .asIntBuffer();
        int[] words = new int[module.remaining()];
        module.get(words);
        return Optional.of(words);
    }

    private static int kind(Stage stage) {
        return switch (stage) {
            case VERTEX -> shaderc_vertex_shader;
            case FRAGMENT -> shaderc_fragment_shader;
            case COMPUTE -> shaderc_compute_shader;
        };
    }
}
