package dev.kiln.pipeline.kinds.shader.gl;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.system.MemoryUtil.*;
import static org.lwjgl.util.spvc.Spvc.*;

import dev.kiln.pack.Target;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.util.spvc.SpvcCombinedImageSampler;

/** Owns a SPIRV-Cross (spvc) context for one module. */
final class CrossCompiler implements AutoCloseable {
    private static final String EXTENSION = "#extension ";

    private final long context;
    private final long compiler;

    /** The variable that spvc made for an image and a sampler that are used together. */
    record Combined(int variable, int image, int sampler) {}

    CrossCompiler(int[] words) {
        IntBuffer module = memAllocInt(words.length).put(0, words);
        try (MemoryStack stack = stackPush()) {
            PointerBuffer out = stack.callocPointer(1);
            spvc_context_create(out);
            context = out.get(0);
            try {
                check(spvc_context_parse_spirv(context, module, words.length, out));
                check(spvc_context_create_compiler(
                        context, SPVC_BACKEND_GLSL, out.get(0), SPVC_CAPTURE_MODE_TAKE_OWNERSHIP, out));
            } catch (UntranslatableException e) {
                spvc_context_destroy(context);
                throw e;
            }
            compiler = out.get(0);
        } finally {
            memFree(module);
        }
    }

    /** Joins separate images and samplers. An image that is only fetched from gets a sampler that is no variable. */
    List<Combined> combineSamplers() {
        try (MemoryStack stack = stackPush()) {
            check(spvc_compiler_build_dummy_sampler_for_combined_images(compiler, stack.callocInt(1)));
            check(spvc_compiler_build_combined_image_samplers(compiler));
            PointerBuffer list = stack.callocPointer(1);
            PointerBuffer count = stack.callocPointer(1);
            check(spvc_compiler_get_combined_image_samplers(compiler, list, count));
            List<Combined> all = new ArrayList<>();
            for (int i = 0; i < count.get(0); i++) {
                long each = list.get(0) + (long) i * SpvcCombinedImageSampler.SIZEOF;
                all.add(new Combined(
                        SpvcCombinedImageSampler.ncombined_id(each),
                        SpvcCombinedImageSampler.nimage_id(each),
                        SpvcCombinedImageSampler.nsampler_id(each)));
            }
            return all;
        }
    }

    void setName(int id, String name) {
        spvc_compiler_set_name(compiler, id, name);
    }

    String compile(Target target, boolean lineDirectives) {
        try (MemoryStack stack = stackPush()) {
            PointerBuffer out = stack.callocPointer(1);
            check(spvc_compiler_create_compiler_options(compiler, out));
            long options = out.get(0);
            spvc_compiler_options_set_uint(options, SPVC_COMPILER_OPTION_GLSL_VERSION, version(target));
            spvc_compiler_options_set_bool(options, SPVC_COMPILER_OPTION_GLSL_ES, target.isEs());
            spvc_compiler_options_set_bool(options, SPVC_COMPILER_OPTION_GLSL_ES_DEFAULT_FLOAT_PRECISION_HIGHP, true);
            spvc_compiler_options_set_bool(options, SPVC_COMPILER_OPTION_GLSL_ES_DEFAULT_INT_PRECISION_HIGHP, true);
            spvc_compiler_options_set_bool(options, SPVC_COMPILER_OPTION_GLSL_ENABLE_420PACK_EXTENSION, false);
            spvc_compiler_options_set_bool(options, SPVC_COMPILER_OPTION_GLSL_SUPPORT_NONZERO_BASE_INSTANCE, false);
            spvc_compiler_options_set_bool(options, SPVC_COMPILER_OPTION_FIXUP_DEPTH_CONVENTION, true);
            spvc_compiler_options_set_bool(options, SPVC_COMPILER_OPTION_EMIT_LINE_DIRECTIVES, lineDirectives);
            check(spvc_compiler_install_compiler_options(compiler, options));
            check(spvc_compiler_compile(compiler, out));
            String glsl = memASCII(out.get(0));
            int extension = lineDirectives ? -1 : glsl.indexOf(EXTENSION);
            if (extension >= 0) {
                String name = glsl.substring(extension + EXTENSION.length(), glsl.indexOf(" :", extension));
                throw new UntranslatableException("it would need " + name + ", which a driver may lack");
            }
            return glsl;
        }
    }

    static int version(Target target) {
        return switch (target) {
            case GL43 -> 430;
            case GL33 -> 330;
            case GLES32 -> 320;
            case GLES30 -> 300;
            case GLES20 -> 100;
            case VULKAN -> throw new IllegalArgumentException("Vulkan takes SPIR-V");
        };
    }

    private void check(int result) {
        if (result != SPVC_SUCCESS) {
            throw new UntranslatableException(String.valueOf(spvc_context_get_last_error_string(context)));
        }
    }

    @Override
    public void close() {
        spvc_context_destroy(context);
    }
}
