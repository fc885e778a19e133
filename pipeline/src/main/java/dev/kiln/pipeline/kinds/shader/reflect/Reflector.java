package dev.kiln.pipeline.kinds.shader.reflect;

import static org.lwjgl.util.spvc.Spv.*;

import dev.kiln.pack.shader.Binding;
import dev.kiln.pack.shader.Block;
import dev.kiln.pack.shader.Reflection;
import dev.kiln.pack.shader.Reflection.WorkgroupSize;
import dev.kiln.pack.shader.SpecializationConstant;
import dev.kiln.pack.shader.Variable;
import dev.kiln.pipeline.kinds.shader.spirv.Annotations;
import dev.kiln.pipeline.kinds.shader.spirv.Instruction;
import dev.kiln.pipeline.kinds.shader.spirv.Spirv;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** Describes a module's interface. */
public final class Reflector {
    private Reflector() {}

    /** The reflection of a module that still has its names. */
    public static Reflection reflect(Spirv module, List<Resource> resources) {
        List<Binding> bindings = new ArrayList<>();
        for (Resource resource : resources) {
            bindings.add(resource.binding());
        }
        Optional<Block> pushConstants = Optional.empty();
        for (Instruction variable : module.variables(SpvStorageClassPushConstant)) {
            pushConstants = Optional.of(BlockReflector.of(module, module.types().pointee(variable)));
        }
        List<Integer> capabilities = new ArrayList<>();
        for (Instruction each : module.preamble()) {
            if (each.is(SpvOpCapability)) {
                capabilities.add(each.operand(0));
            }
        }
        capabilities.addAll(DescriptorIndices.capabilities(module, resources));
        return new Reflection(
                module.stage(),
                bindings,
                pushConstants,
                variables(module, SpvStorageClassInput),
                variables(module, SpvStorageClassOutput),
                constants(module),
                capabilities,
                workgroupSize(module));
    }

    private static List<Variable> variables(Spirv module, int storageClass) {
        List<Variable> variables = new ArrayList<>();
        for (Instruction variable : module.variables(storageClass)) {
            for (InterfacePart part : InterfacePart.of(module, variable)) {
                variables.add(part.reflected());
            }
        }
        variables.sort(Comparator.comparingInt(variable -> 4 * variable.location() + variable.component()));
        return variables;
    }

    private static List<SpecializationConstant> constants(Spirv module) {
        List<SpecializationConstant> constants = new ArrayList<>();
        for (Instruction global : module.globals()) {
            int id = module.annotations().value(global.id(), SpvDecorationSpecId);
            if (id != Annotations.ABSENT) {
                long high = global.operandCount() > 1 ? (long) global.operand(1) << 32 : 0;
                constants.add(new SpecializationConstant(
                        module.annotations().name(global.id()),
                        id,
                        module.types().dataType(global.type()).scalar(),
                        high | Integer.toUnsignedLong(module.types().value(global.id())),
                        sizesBlock(module, global.id())));
            }
        }
        constants.sort(Comparator.comparingInt(SpecializationConstant::id));
        return constants;
    }

    /** Whether a constant, or one that is computed from it, is the length of an array that has a layout. */
    private static boolean sizesBlock(Spirv module, int constant) {
        Set<Integer> derived = new HashSet<>(Set.of(constant));
        // A constant is declared before its uses.
        for (Instruction global : module.globals()) {
            if (global.is(SpvOpSpecConstantOp)
                    && IntStream.of(global.operands()).skip(1).anyMatch(derived::contains)) {
                derived.add(global.id());
            } else if (global.is(SpvOpTypeArray)
                    && derived.contains(global.operand(1))
                    && module.annotations().has(global.id(), SpvDecorationArrayStride)) {
                return true;
            }
        }
        return false;
    }

    private static WorkgroupSize workgroupSize(Spirv module) {
        for (Instruction each : module.preamble()) {
            if (each.is(SpvOpExecutionMode) && each.operand(1) == SpvExecutionModeLocalSize) {
                return new WorkgroupSize(each.operand(2), each.operand(3), each.operand(4));
            }
        }
        return new WorkgroupSize(0, 0, 0);
    }
}
