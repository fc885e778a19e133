package dev.kiln.pipeline.kinds.shader.gl.lower;

import static org.lwjgl.util.spvc.Spv.*;

import dev.kiln.pipeline.kinds.shader.spirv.GlslFunction;
import dev.kiln.pipeline.kinds.shader.spirv.Instruction;
import dev.kiln.pipeline.kinds.shader.spirv.Rewriter;
import dev.kiln.pipeline.kinds.shader.spirv.Spirv;

/**
 * ESSL declares the results of some functions lowp or mediump, and an operation is only as precise as its operands:
 * {@code bitCount(x) * 40001} overflows. So each such result passes through a highp variable.
 */
public final class PrecisionWidening {
    private PrecisionWidening() {}

    public static void widen(Spirv module) {
        Rewriter.rewriteOnly(module, new int[] {SpvOpBitCount, SpvOpExtInst}, (each, out) -> {
            if (isNarrow(module, each)) {
                int wide = module.addVariable(SpvStorageClassPrivate, each.type(), "");
                out.store(wide, out.emit(each.opcode(), each.type(), each.operands()));
                out.load(wide);
                out.replace(each);
            } else {
                out.keep(each);
            }
        });
    }

    private static boolean isNarrow(Spirv module, Instruction instruction) {
        return switch (GlslFunction.calledBy(module, instruction).orElse(GlslFunction.COMMON)) {
            case FIND_I_LSB, FIND_S_MSB, FIND_U_MSB, UNPACK_HALF_2X16, UNPACK_UNORM_4X8, UNPACK_SNORM_4X8 -> true;
            default -> instruction.is(SpvOpBitCount);
        };
    }
}
