package dev.kiln.pipeline.kinds.shader.gl.lower;

import static org.lwjgl.util.spvc.Spv.*;

import dev.kiln.pipeline.kinds.shader.spirv.Instruction;
import dev.kiln.pipeline.kinds.shader.spirv.Rewriter;
import dev.kiln.pipeline.kinds.shader.spirv.Spirv;
import dev.kiln.pipeline.kinds.shader.spirv.Types;
import java.util.Arrays;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Lowers a variable index into an array of textures to a choice among constant ones: {@code i == 0 ? texture(t[0], uv)
 * : texture(t[1], uv)}. Vulkan asks that such an index be the same for a whole draw, so derivatives are unharmed.
 */
public final class TextureArrays {
    private static final int[] IMAGE_READS = IntStream.rangeClosed(SpvOpImageSampleImplicitLod, SpvOpImageQuerySamples)
            .filter(opcode -> opcode != SpvOpImage)
            .toArray();

    private TextureArrays() {}

    /** Leaves only constant indices into arrays of images and of combined image samplers. */
    public static void lower(Spirv module) {
        chooseWhere(module, read -> {
            Instruction chain = origin(module, read.operand(0));
            return chain.is(SpvOpAccessChain) && !module.types().isConstant(chain.operand(1)) ? chain : null;
        });
    }

    /**
     * Replaces an array of separate samplers, which spvc cannot combine with images, by a variable for each element.
     *
     * @return those variables
     */
    public static int[] splitSamplers(Spirv module, int array) {
        chooseWhere(module, read -> variableSampler(module, read, array));
        Types types = module.types();
        int type = types.pointee(module.get(array));
        int[] elements = new int[types.partCount(type)];
        Arrays.setAll(elements, i -> module.addVariable(SpvStorageClassUniformConstant, types.part(type, 0), ""));
        Rewriter.rewrite(module, (each, out) -> {
            int[] operands = each.operands();
            for (int i = 0; i < operands.length && (each.is(SpvOpLoad) || each.is(SpvOpFunctionCall)); i++) {
                Instruction chain = module.get(operands[i]);
                if (each.isId(i) && chain.is(SpvOpAccessChain) && chain.operand(0) == array) {
                    operands[i] = elements[types.value(chain.operand(1))];
                }
            }
            out.keep(each.withOperands(operands));
        });
        Rewriter.removeDeadValues(module);
        return elements;
    }

    /** @param chainOf gives an image read's access chain with a variable index, or null if it has none */
    private static void chooseWhere(Spirv module, Function<Instruction, @Nullable Instruction> chainOf) {
        int before = module.code().size();
        Rewriter.rewriteOnly(module, IMAGE_READS, (each, out) -> {
            Instruction chain = chainOf.apply(each);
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
        out.replace(read);
    }

    /** Emits {@code instruction} again, and those between it and the chain, for one element of the array. */
    private static int repeat(Spirv module, Rewriter out, Instruction instruction, Instruction chain, int element) {
        if (instruction == chain) {
            return out.part(chain.operand(0), element);
        }
        int[] operands = instruction.operands();
        boolean bySampler = instruction.is(SpvOpSampledImage) && origin(module, operands[1]) == chain;
        int path = bySampler ? 1 : 0;
        operands[path] = repeat(module, out, module.get(operands[path]), chain, element);
        return out.emit(instruction.opcode(), instruction.type(), operands);
    }

    /** The access chain with a variable index into {@code array} from which a read's sampler comes, if it does. */
    private static @Nullable Instruction variableSampler(Spirv module, Instruction read, int array) {
        Instruction combined = module.get(read.operand(0));
        if (combined.is(SpvOpImage)) {
            combined = module.get(combined.operand(0));
        }
        if (!combined.is(SpvOpSampledImage)) {
            return null;
        }
        Instruction chain = origin(module, combined.operand(1));
        boolean ours = chain.is(SpvOpAccessChain) && chain.operand(0) == array;
        return ours && !module.get(chain.operand(1)).is(SpvOpConstant) ? chain : null;
    }

    /** The pointer from which an image or a sampler was loaded. */
    private static Instruction origin(Spirv module, int value) {
        Instruction at = module.get(value);
        while (at.is(SpvOpLoad) || at.is(SpvOpSampledImage) || at.is(SpvOpImage)) {
            at = module.get(at.operand(0));
        }
        return at;
    }
}
