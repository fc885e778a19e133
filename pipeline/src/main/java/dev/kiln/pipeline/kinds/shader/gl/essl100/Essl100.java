package dev.kiln.pipeline.kinds.shader.gl.essl100;

import static org.lwjgl.util.spvc.Spv.*;

import dev.kiln.pipeline.kinds.shader.gl.lower.Switches;
import dev.kiln.pipeline.kinds.shader.spirv.InductiveLoops;
import dev.kiln.pipeline.kinds.shader.spirv.Instruction;
import dev.kiln.pipeline.kinds.shader.spirv.Rewriter;
import dev.kiln.pipeline.kinds.shader.spirv.Spirv;
import dev.kiln.pipeline.kinds.shader.spirv.Types;
import java.util.List;

/** Lowers what only ESSL 1.00 lacks: some functions, switches, arrays as values, and the {@code uint} of a block's bool. */
public final class Essl100 {
    private final Spirv module;
    private final Types types;
    private final InductiveLoops loops;

    private Essl100(Spirv module) {
        this.module = module;
        types = module.types();
        loops = new InductiveLoops(module);
    }

    public static void lower(Spirv module) {
        Essl100Functions.lower(module);
        Rewriter.rewrite(module, new Essl100(module)::rewrite);
        Rewriter.removeDeadValues(module);
        Switches.lowerAll(module);
        for (Instruction global : List.copyOf(module.globals())) {
            if (global.is(SpvOpTypeInt)) {
                module.replaceGlobal(global.withOperands(global.operand(0), 1));
            }
        }
    }

    /** Emits a constant-index expression again, so that spvc inlines it and does not store it in a variable. */
    public static int recompute(Spirv module, Rewriter out, int id) {
        Instruction value = module.get(id);
        if (module.types().isConstant(id) || value.is(SpvOpVariable)) {
            return id;
        }
        int[] operands = value.operands();
        for (int i = 0; i < operands.length; i++) {
            operands[i] = recompute(module, out, operands[i]);
        }
        return out.emit(value.opcode(), value.type(), operands);
    }

    private void rewrite(Instruction instruction, Rewriter out) {
        // To change an integer's precision spvc copies it to a variable, which is then no legal index.
        if (types.contains(valueType(instruction), part -> part.is(SpvOpTypeInt))) {
            module.annotations().remove(instruction.id(), SpvDecorationRelaxedPrecision);
        }
        if (instruction.is(SpvOpStore)) {
            store(out, pointer(out, instruction.operand(0)), instruction.operand(1));
        } else if (instruction.is(SpvOpCompositeExtract) && isAssembledWithArrays(instruction.operand(0))) {
            int value = instruction.operand(0);
            for (int i = 1; i < instruction.operandCount(); i++) {
                value = part(out, module.get(value), instruction.operand(i));
            }
            if (isAssembledWithArrays(value)) {
                out.emit(
                        SpvOpCompositeConstruct,
                        instruction.type(),
                        module.get(value).operands());
            } else {
                out.emit(SpvOpCopyObject, instruction.type(), value);
            }
            out.replace(instruction);
        } else if (instruction.is(SpvOpLoad)) {
            out.keep(instruction.withOperands(pointer(out, instruction.operand(0))));
        } else {
            out.keep(instruction);
        }
    }

    /** A pointer of its own for each load and store, if its indices are computed: {@code a[i + 1] += x} has two. */
    private int pointer(Rewriter out, int id) {
        Instruction chain = module.get(id);
        if (!chain.is(SpvOpAccessChain)) {
            return id;
        }
        int[] operands = chain.operands();
        boolean computed = false;
        for (int i = 1; i < operands.length; i++) {
            if (!types.isConstant(operands[i]) && loops.isConstantIndex(operands[i])) {
                operands[i] = recompute(module, out, operands[i]);
                computed = true;
            }
        }
        return computed ? out.emit(SpvOpAccessChain, chain.type(), operands) : id;
    }

    private void store(Rewriter out, int pointer, int id) {
        Instruction value = module.get(id);
        if (!types.contains(value.type(), part -> part.is(SpvOpTypeArray))) {
            out.store(pointer, id);
            return;
        }
        for (int i = 0; i < types.partCount(value.type()); i++) {
            store(out, out.part(pointer, i), part(out, value, i));
        }
    }

    private int part(Rewriter out, Instruction value, int index) {
        if (value.is(SpvOpConstantComposite) || value.is(SpvOpCompositeConstruct)) {
            return value.operand(index);
        }
        return out.emit(SpvOpCompositeExtract, types.part(value.type(), index), value.id(), index);
    }

    /** Such a value must be taken apart again, since there is no constructor to write it with. */
    private boolean isAssembledWithArrays(int id) {
        Instruction value = module.get(id);
        return value.is(SpvOpCompositeConstruct) && types.contains(value.type(), part -> part.is(SpvOpTypeArray));
    }

    private int valueType(Instruction instruction) {
        return instruction.is(SpvOpVariable) ? types.pointee(instruction) : instruction.type();
    }
}
