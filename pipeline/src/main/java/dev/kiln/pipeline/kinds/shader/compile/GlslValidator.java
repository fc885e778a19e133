package dev.kiln.pipeline.kinds.shader.compile;

import static org.lwjgl.system.JNI.invokeP;
import static org.lwjgl.system.JNI.invokePP;
import static org.lwjgl.system.JNI.invokePPI;
import static org.lwjgl.system.JNI.invokePPV;
import static org.lwjgl.system.JNI.invokePV;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.system.MemoryUtil.*;

import dev.kiln.pack.Target;
import dev.kiln.pack.shader.Stage;
import dev.kiln.pipeline.kinds.shader.spirv.SourceLine;
import java.nio.ByteBuffer;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.Pointer;
import org.lwjgl.util.shaderc.Shaderc;

/**
 * Khronos's reference front end, as the final check of generated GLSL. shaderc itself reads no ESSL below 310, so the
 * glslang in its library is called by address, where the platform's library exports it.
 */
public final class GlslValidator {
    // glslang_input_t. Its other fields stay zero, which means GLSL for no SPIR-V client.
    private static final int INPUT_STAGE = 4;
    private static final int INPUT_CODE = 24;
    private static final int INPUT_DEFAULT_VERSION = 32;
    private static final int INPUT_DEFAULT_PROFILE = 36;
    private static final int INPUT_RESOURCE = 56;
    private static final int INPUT_SIZE = 128;
    private static final int NO_PROFILE = 1;

    /** Several times the size of {@code glslang_resource_t}. */
    private static final int RESOURCE_SIZE = 2048;

    private static final String APPENDIX_A = " nonInductiveForLoops 0 whileLoops 0 doWhileLoops 0"
            + " generalUniformIndexing 0 generalAttributeMatrixVectorIndexing 0 generalVaryingIndexing 0"
            + " generalSamplerIndexing 0 generalVariableIndexing 0 generalConstantMatrixVectorIndexing 0\n";

    private static final long CREATE = function("glslang_shader_create");
    private static final long SET_CODE = function("glslang_shader_set_preprocessed_code");
    private static final long PARSE = function("glslang_shader_parse");
    private static final long LOG = function("glslang_shader_get_info_log");
    private static final long DELETE = function("glslang_shader_delete");
    private static final long DEFAULT_LIMITS = function("glslang_default_resource_string");
    private static final long DECODE_LIMITS = function("glslang_decode_resource_limits");
    private static final boolean AVAILABLE = Pointer.BITS64 && SET_CODE != NULL && DECODE_LIMITS != NULL;

    private static final long LIMITS = limits("");
    private static final long APPENDIX_A_LIMITS = limits(APPENDIX_A);

    /** What is wrong, at the line that the GLSL's own line directives give. */
    public record Fault(SourceLine line, String text) {}

    private GlslValidator() {}

    /** The first fault of {@code glsl}. glslang must have been started, which compiling anything does. */
    public static Optional<Fault> check(String glsl, Stage stage, Target target) {
        if (!AVAILABLE) {
            return Optional.empty();
        }
        ByteBuffer code = memUTF8(glsl);
        try (MemoryStack stack = stackPush()) {
            ByteBuffer input = stack.calloc(INPUT_SIZE)
                    .putInt(INPUT_STAGE, glslangStage(stage))
                    .putLong(INPUT_CODE, memAddress(code))
                    .putInt(INPUT_DEFAULT_VERSION, 100)
                    .putInt(INPUT_DEFAULT_PROFILE, NO_PROFILE)
                    .putLong(INPUT_RESOURCE, target == Target.GLES20 ? APPENDIX_A_LIMITS : LIMITS);
            long shader = invokePP(memAddress(input), CREATE);
            try {
                invokePPV(shader, memAddress(code), SET_CODE);
                // The result is a C bool, of which only the low byte is defined.
                boolean valid = (byte) invokePPI(shader, memAddress(input), PARSE) != 0;
                return valid ? Optional.empty() : Optional.of(firstError(memUTF8(invokePP(shader, LOG))));
            } finally {
                invokePV(shader, DELETE);
            }
        } finally {
            memFree(code);
        }
    }

    /**
     * The source line of the first fault of GLSL that has line directives.
     */
    public static Optional<SourceLine> faultLine(String glsl, Stage stage, Target target) {
        // One line of the source can give many, so each gets a directive of its own.
        StringBuilder pinned = new StringBuilder();
        String directive = "";
        for (String line : glsl.split("\n")) {
            if (line.startsWith("#line ")) {
                directive = line + "\n";
            } else {
                pinned.append(directive).append(line).append('\n');
            }
        }
        return check(pinned.toString(), stage, target).map(Fault::line);
    }

    private static Fault firstError(String log) {
        Matcher error = Pattern.compile("ERROR: ([^:\\n]*):(\\d{1,9}): (.*)").matcher(log);
        return error.find()
                ? new Fault(
                        new SourceLine(error.group(1), Integer.parseInt(error.group(2))),
                        CompilerLog.phrase(error.group(3)))
                : new Fault(SourceLine.UNKNOWN, log.strip().replace('\n', ' '));
    }

    private static int glslangStage(Stage stage) {
        return switch (stage) {
            case VERTEX -> 0;
            case FRAGMENT -> 4;
            case COMPUTE -> 5;
        };
    }

    /** glslang's default limits with some changed, kept for the life of the process. */
    private static long limits(String changes) {
        if (!AVAILABLE) {
            return NULL;
        }
        long limits = nmemCallocChecked(1, RESOURCE_SIZE);
        ByteBuffer text = memUTF8(memUTF8(invokeP(DEFAULT_LIMITS)) + changes);
        invokePPV(limits, memAddress(text), DECODE_LIMITS);
        memFree(text);
        return limits;
    }

    private static long function(String name) {
        return Shaderc.getLibrary().getFunctionAddress(name);
    }
}
