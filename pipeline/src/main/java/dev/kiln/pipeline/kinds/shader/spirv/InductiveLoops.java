package dev.kiln.pipeline.kinds.shader.spirv;

import static org.lwjgl.util.spvc.Spv.*;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * Finds the loops of the one form that ESSL 1.00 Appendix A promises, {@code for (int i = a; i < b; i += c)} with
 * constants, in the code that glslang emits for them when it does not optimise.
 */
public final class InductiveLoops {
    private final Spirv module;
    private final List<Instruction> code;
    private final BitSet indices = new BitSet();
    private final List<Instruction> others = new ArrayList<>();

    public InductiveLoops(Spirv module) {
        this.module = module;
        code = module.code();
        for (int i = 0; i < code.size(); i++) {
            if (code.get(i).is(SpvOpLoopMerge) && !isInductive(i)) {
                others.add(code.get(i));
            }
        }
    }

    /** The {@code OpLoopMerge} of each loop of another form. */
    public List<Instruction> otherLoops() {
        return others;
    }

    /** Whether a value is made only of constants and the indices of inductive loops. */
    public boolean isConstantIndex(int id) {
        Instruction value = module.get(id);
        return switch (value.opcode()) {
            case SpvOpLoad -> indices.get(value.operand(0));
            case SpvOpSNegate, SpvOpConvertFToS, SpvOpConvertSToF -> isConstantIndex(value.operand(0));
            case SpvOpIAdd, SpvOpISub, SpvOpIMul, SpvOpSDiv, SpvOpFAdd, SpvOpFSub, SpvOpFMul, SpvOpFDiv ->
                isConstantIndex(value.operand(0)) && isConstantIndex(value.operand(1));
            default -> module.types().isConstant(id);
        };
    }

    /**
     * The shape around the merge instruction is: store, branch, label, <b>merge</b>, branch, label, load, compare,
     * conditional branch, the body, and at the continue label: load, add, store, branch.
     */
    private boolean isInductive(int at) {
        Instruction merge = code.get(at);
        Instruction start = code.get(at - 3);
        if (!start.is(SpvOpStore) || !module.types().isConstant(start.operand(1)) || at + 5 >= code.size()) {
            return false;
        }
        int index = start.operand(0);
        Instruction test = code.get(at + 4);
        int step = code.indexOf(module.get(merge.operand(1)));
        int end = code.indexOf(module.get(merge.operand(0)));
        if (!isLocal(index)
                || test.opcode() < SpvOpIEqual
                || test.opcode() > SpvOpFUnordGreaterThanEqual
                || !combinesWithConstant(test, index)
                || !code.get(at + 5).is(SpvOpBranchConditional)
                || end != step + 5
                || !isStep(code.get(step + 2), code.get(step + 3), index)) {
            return false;
        }
        for (int i = 0; i < code.size(); i++) {
            boolean read = code.get(i).is(SpvOpLoad) && i > at && i < end;
            if (code.get(i).uses(index) && !read && i != at - 3 && i != step + 3) {
                return false;
            }
        }
        indices.set(index);
        return true;
    }

    private boolean isLocal(int pointer) {
        Instruction variable = module.get(pointer);
        return variable.is(SpvOpVariable) && variable.operand(0) == SpvStorageClassFunction;
    }

    private boolean isStep(Instruction sum, Instruction store, int index) {
        return (sum.is(SpvOpIAdd) || sum.is(SpvOpISub) || sum.is(SpvOpFAdd) || sum.is(SpvOpFSub))
                && combinesWithConstant(sum, index)
                && store.is(SpvOpStore)
                && store.operand(0) == index;
    }

    private boolean combinesWithConstant(Instruction operation, int index) {
        Instruction left = module.get(operation.operand(0));
        return left.is(SpvOpLoad) && left.operand(0) == index && module.types().isConstant(operation.operand(1));
    }
}
