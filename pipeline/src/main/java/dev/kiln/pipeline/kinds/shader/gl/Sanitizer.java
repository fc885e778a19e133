package dev.kiln.pipeline.kinds.shader.gl;

import static org.lwjgl.util.spvc.Spv.*;

import dev.kiln.pipeline.kinds.shader.spirv.Annotations;
import dev.kiln.pipeline.kinds.shader.spirv.GlslFunction;
import dev.kiln.pipeline.kinds.shader.spirv.Instruction;
import dev.kiln.pipeline.kinds.shader.spirv.Rewriter;
import dev.kiln.pipeline.kinds.shader.spirv.Spirv;

/** Removes the hints and names from which spvc would write invalid GLSL. The module's meaning stays the same. */
final class Sanitizer {
    /** ES promises identifiers of 1,024 characters, and WebGL of 256. */
    private static final int MAX_NAME_LENGTH = 200;

    private Sanitizer() {}

    /** Drops what only advises a driver or serves a debugger, for which spvc would ask for extensions. */
    static void dropHints(Spirv module) {
        module.preamble()
                .removeIf(each -> each.is(SpvOpExecutionMode)
                        && each.operand(1) >= SpvExecutionModeDepthGreater
                        && each.operand(1) <= SpvExecutionModeDepthUnchanged);
        Rewriter.rewriteOnly(
                module,
                new int[] {
                    SpvOpLoopMerge,
                    SpvOpSelectionMerge,
                    SpvOpDPdxCoarse,
                    SpvOpDPdyCoarse,
                    SpvOpFwidthCoarse,
                    SpvOpExtInst
                },
                (each, out) -> {
                    if (each.is(SpvOpLoopMerge)) {
                        out.keep(each.withOperands(each.operand(0), each.operand(1), SpvLoopControlMaskNone));
                    } else if (each.is(SpvOpSelectionMerge)) {
                        out.keep(each.withOperands(each.operand(0), SpvSelectionControlMaskNone));
                    } else if (each.opcode() >= SpvOpDPdxCoarse && each.opcode() <= SpvOpFwidthCoarse) {
                        // A coarse derivative only allows a driver to be less exact.
                        int plain = each.opcode() - SpvOpDPdxCoarse + SpvOpDPdx;
                        out.keep(new Instruction(each.line(), plain, each.type(), each.id(), each.operands()));
                    } else if (!GlslFunction.isNonSemantic(module, each)) {
                        out.keep(each);
                    }
                });
    }

    /**
     * Ends each of the source's names in an underscore. No dialect's keywords or built-ins do, and nor do the ABI's
     * names, so whatever was legal in Vulkan GLSL stays so.
     */
    static void suffixNames(Spirv module) {
        Annotations annotations = module.annotations();
        for (Instruction each : annotations.names()) {
            boolean member = each.is(SpvOpMemberName);
            String name = each.string(member ? 2 : 1);
            if (name.isEmpty()
                    || name.startsWith("gl_")
                    || each.operand(0) == module.main().id()) {
                continue;
            }
            // glslang appends a function's signature to its name.
            int end = Math.min(MAX_NAME_LENGTH, name.indexOf('(') < 0 ? name.length() : name.indexOf('('));
            String apart =
                    (name.startsWith("kiln_") || name.startsWith("GL_") ? "x" : "") + name.substring(0, end) + "_";
            if (member) {
                annotations.setMemberName(each.operand(0), each.operand(1), apart);
            } else {
                annotations.setName(each.operand(0), apart);
            }
        }
    }
}
