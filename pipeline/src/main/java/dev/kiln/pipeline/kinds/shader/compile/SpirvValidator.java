package dev.kiln.pipeline.kinds.shader.compile;

import static org.lwjgl.system.JNI.invokeP;
import static org.lwjgl.system.JNI.invokePPPPI;
import static org.lwjgl.system.JNI.invokePV;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.system.MemoryUtil.*;

import dev.kiln.pipeline.kinds.shader.spirv.SourceLine;
import dev.kiln.pipeline.kinds.shader.spirv.Spirv;
import java.nio.IntBuffer;
import java.util.Optional;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.Pointer;
import org.lwjgl.util.shaderc.Shaderc;

/**
 * {@code spirv-val} for Vulkan 1.1, since glslang accepts some programs that Vulkan does not. shaderc's library holds
 * SPIRV-Tools but LWJGL does not bind it, so it is called by address, where the platform's library exports it.
 */
public final class SpirvValidator {
    private static final int SPV_ENV_VULKAN_1_1 = 18;

    // spv_diagnostic_t
    private static final int DIAGNOSTIC_INSTRUCTION = 2 * Pointer.POINTER_SIZE;
    private static final int DIAGNOSTIC_ERROR = 3 * Pointer.POINTER_SIZE;

    private static final long CREATE = Shaderc.getLibrary().getFunctionAddress("spvContextCreate");
    private static final long VALIDATE = Shaderc.getLibrary().getFunctionAddress("spvValidateBinary");
    private static final long DESTROY = Shaderc.getLibrary().getFunctionAddress("spvDiagnosticDestroy");

    /** Only read by a validation, so all threads share it. */
    private static final long CONTEXT = CREATE == NULL ? NULL : invokeP(SPV_ENV_VULKAN_1_1, CREATE);

    /** What is wrong, and the instruction at fault as SPIR-V assembly. */
    public record Fault(SourceLine line, String text, String instruction) {}

    private SpirvValidator() {}

    /** The module's first fault. */
    public static Optional<Fault> check(int[] words) {
        if (CONTEXT == NULL) {
            return Optional.empty();
        }
        IntBuffer module = memAllocInt(words.length).put(0, words);
        try (MemoryStack stack = stackPush()) {
            PointerBuffer diagnostic = stack.callocPointer(1);
            invokePPPPI(CONTEXT, memAddress(module), words.length, diagnostic.address(), VALIDATE);
            long found = diagnostic.get(0);
            if (found == NULL) {
                return Optional.empty();
            }
            String[] message =
                    memUTF8(memGetAddress(found + DIAGNOSTIC_ERROR)).strip().split("\n");
            Fault fault = new Fault(
                    Spirv.lineOf(words, memGetAddress(found + DIAGNOSTIC_INSTRUCTION) - 1),
                    message[0],
                    message[message.length - 1]);
            invokePV(found, DESTROY);
            return Optional.of(fault);
        } finally {
            memFree(module);
        }
    }
}
