package dev.kiln.benchmarks.shader;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.system.MemoryUtil.memUTF8;
import static org.lwjgl.util.shaderc.Shaderc.*;
import static org.lwjgl.util.spvc.Spvc.*;

import dev.kiln.lwjgl.Natives;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Objects;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.util.shaderc.ShadercIncludeResolve;
import org.lwjgl.util.shaderc.ShadercIncludeResult;
import org.lwjgl.util.shaderc.ShadercIncludeResultRelease;

/**
 * shaderc and SPIRV-Cross with nothing around them. On all cores, each stage is compiled and parsed once, reflected, and
 * translated to four dialects, and the code is appended to one file. Nothing is lowered, checked or cached.
 */
public final class BareLoop {
    private static final int[] VERSIONS = {430, 330, 320, 300};
    private static final int NEWEST_ES_VERSION = 320;

    private final long shaderc = shaderc_compiler_initialize();
    private final long options = shaderc_compile_options_initialize();
    private final FileChannel output;

    private BareLoop(FileChannel output) {
        this.output = output;
        shaderc_compile_options_set_target_env(options, shaderc_target_env_vulkan, shaderc_env_version_vulkan_1_1);
        // The process is short, so the answers are never freed.
        shaderc_compile_options_set_include_callbacks(
                options,
                ShadercIncludeResolve.create((user, name, type, includer, depth) ->
                        include(Path.of(memUTF8(includer)).resolveSibling(memUTF8(name)))),
                ShadercIncludeResultRelease.create((user, answer) -> {}),
                0);
    }

    /** Takes a file that lists the stages, and the file to write. */
    public static void main(String[] arguments) throws IOException {
        Natives.prepare();
        try (FileChannel output =
                FileChannel.open(Path.of(arguments[1]), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            BareLoop loop = new BareLoop(output);
            Files.readAllLines(Path.of(arguments[0])).parallelStream().forEach(loop::compile);
        }
    }

    private void compile(String file) {
        int kind = file.endsWith(".vert") ? shaderc_vertex_shader : shaderc_fragment_shader;
        long result = shaderc_compile_into_spv(shaderc, read(Path.of(file)), kind, file, "main", options);
        if (shaderc_result_get_compilation_status(result) != shaderc_compilation_status_success) {
            throw new IllegalStateException(shaderc_result_get_error_message(result));
        }
        ByteBuffer spirv = Objects.requireNonNull(shaderc_result_get_bytes(result));
        translate(spirv.asIntBuffer());
        write(spirv);
        shaderc_result_release(result);
    }

    private void translate(IntBuffer words) {
        try (MemoryStack stack = stackPush()) {
            PointerBuffer out = stack.callocPointer(1);
            spvc_context_create(out);
            long context = out.get(0);
            check(context, spvc_context_parse_spirv(context, words, words.remaining(), out));
            long module = out.get(0);
            for (int version : VERSIONS) {
                spvc_context_create_compiler(context, SPVC_BACKEND_GLSL, module, SPVC_CAPTURE_MODE_COPY, out);
                long compiler = out.get(0);
                if (version == VERSIONS[0]) {
                    check(context, spvc_compiler_create_shader_resources(compiler, out));
                }
                spvc_compiler_create_compiler_options(compiler, out);
                spvc_compiler_options_set_uint(out.get(0), SPVC_COMPILER_OPTION_GLSL_VERSION, version);
                spvc_compiler_options_set_bool(out.get(0), SPVC_COMPILER_OPTION_GLSL_ES, version <= NEWEST_ES_VERSION);
                spvc_compiler_install_compiler_options(compiler, out.get(0));
                check(context, spvc_compiler_compile(compiler, out));
                write(MemoryUtil.memByteBufferNT1(out.get(0)));
            }
            spvc_context_destroy(context);
        }
    }

    private static void check(long context, int result) {
        if (result != SPVC_SUCCESS) {
            throw new IllegalStateException(spvc_context_get_last_error_string(context));
        }
    }

    private static long include(Path file) {
        return ShadercIncludeResult.calloc()
                .source_name(memUTF8(file.toString(), false))
                .content(memUTF8(read(file), false))
                .address();
    }

    private static String read(Path file) {
        try {
            return Files.readString(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void write(ByteBuffer code) {
        try {
            output.write(code);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
