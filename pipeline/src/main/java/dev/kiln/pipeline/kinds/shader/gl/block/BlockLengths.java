package dev.kiln.pipeline.kinds.shader.gl.block;

import static org.lwjgl.util.spvc.Spv.*;

import dev.kiln.pipeline.kinds.shader.spirv.Instruction;
import dev.kiln.pipeline.kinds.shader.spirv.Spirv;
import java.util.List;

/**
 * Vulkan lays a block out once, with each specialisation constant at its default. GL would lay it out again with the
 * constant's new value, and move the members behind an array that it sizes. So such an array keeps its default length.
 */
public final class BlockLengths {
    private BlockLengths() {}

    public static void freeze(Spirv module) {
        for (Instruction array : List.copyOf(module.globals())) {
            if (array.is(SpvOpTypeArray)
                    && module.annotations().has(array.id(), SpvDecorationArrayStride)
                    && !module.get(array.operand(1)).is(SpvOpConstant)
                    && movesOthers(module, array.id())) {
                Instruction length = module.get(array.operand(1));
                int frozen = module.addGlobalBefore(
                        array, SpvOpConstant, length.type(), module.types().value(length.id()));
                module.replaceGlobal(array.withOperands(array.operand(0), frozen));
            }
        }
    }

    /** Whether the type is used anywhere but as the last member of a block. */
    private static boolean movesOthers(Spirv module, int array) {
        for (Instruction type : module.globals()) {
            int members = type.operandCount() - (module.annotations().has(type.id(), SpvDecorationBlock) ? 1 : 0);
            for (int i = 0;
                    i < members && (type.is(SpvOpTypeStruct) || module.types().isArray(type.id()));
                    i++) {
                if (type.operand(i) == array) {
                    return true;
                }
            }
        }
        return false;
    }
}
