package dev.kiln.pipeline.shader.gl;

import static org.lwjgl.util.spvc.Spv.*;

import dev.kiln.pipeline.shader.spirv.Instruction;
import dev.kiln.pipeline.shader.spirv.Rewriter;
import dev.kiln.pipeline.shader.spirv.Spirv;
import dev.kiln.pipeline.shader.spirv.Types;
import org.jspecify.annotations.Nullable;

/**
 * Lowers a variable index into an array of textures to a choice among constant ones: {@code i == 0 ? texture(t[0], uv)
 * : texture(t[1], uv)}. Vulkan asks that such an index be the same for a whole draw, so derivatives are unharmed.
 */
final class TextureArrays {
    private TextureArrays() {}

    static void lower(Spirv module) {
        int before = module.code().size();
        Rewriter.rewrite(module, (each, out) -> {
            boolean reads = each.opcode() >= SpvOpImageSampleImplicitLod
                    && each.opcode() <= SpvOpImageQuerySamples
                    && !each.is(SpvOpImage);
            Instruction chain = reads ? variableChain(module, each.operand(0)) : null;
            if (chain == null) {
                out.keep(each);
            } else {
                choose(module, out, each, chain);
            }
        });
        if (module.code().size() != before) {
            Rewriter.removeDeadValues(module);
        }
    }

    private static void choose(Spirv module, Rewriter out, Instruction read, Instruction chain) {
        Types types = module.types();
        int index = chain.operand(1);
        int last = types.partCount(types.pointee(module.get(chain.operand(0)))) - 1;
        int value = repeat(module, out, read, chain, last);
        for (int element = last - 1; element >= 0; element--) {
            int constant = types.declare(SpvOpConstant, module.get(index).type(), element);
            int chosen = out.emit(SpvOpIEqual, types.boolType(), index, constant);
            value = out.emit(SpvOpSelect, read.type(), chosen, repeat(module, out, read, chain, element), value);
        }
        out.standIn(read);
    }

    /** Emits {@code instruction} again, and those between it and the chain, for one element of the array. */
    private static int repeat(Spirv module, Rewriter out, Instruction instruction, Instruction chain, int element) {
        if (instruction == chain) {
            return out.part(chain.operand(0), element);
        }
        int[] operands = instruction.operands();
        operands[0] = repeat(module, out, module.get(operands[0]), chain, element);
        return out.emit(instruction.opcode(), instruction.type(), operands);
    }

    /** The access chain with a variable index from which an image operand comes, if it does. */
    private static @Nullable Instruction variableChain(Spirv module, int image) {
        Instruction at = module.get(image);
        while (at.is(SpvOpLoad) || at.is(SpvOpSampledImage) || at.is(SpvOpImage)) {
            at = module.get(at.operand(0));
        }
        return at.is(SpvOpAccessChain) && !module.types().isConstant(at.operand(1)) ? at : null;
    }
}
