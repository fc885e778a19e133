package dev.kiln.ship.web;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.common.DominatorTree;
import org.teavm.common.GraphUtils;
import org.teavm.model.BasicBlock;
import org.teavm.model.Instruction;
import org.teavm.model.Phi;
import org.teavm.model.Program;
import org.teavm.model.Variable;
import org.teavm.model.instructions.BoundCheckInstruction;
import org.teavm.model.instructions.ConstructMultiArrayInstruction;
import org.teavm.model.instructions.IntegerConstantInstruction;
import org.teavm.model.instructions.NegateInstruction;
import org.teavm.model.instructions.NullCheckInstruction;
import org.teavm.model.instructions.NumericOperandType;
import org.teavm.model.instructions.PutElementInstruction;
import org.teavm.model.instructions.PutFieldInstruction;
import org.teavm.model.instructions.UnwrapArrayInstruction;
import org.teavm.model.util.DefinitionExtractor;
import org.teavm.model.util.ProgramUtils;

/**
 * Keeps side effects in Java's order. TeaVM folds a value that is used once into the expression that uses it. For calls
 * and operators it checks that this reorders nothing, but not for stores and for the sizes of nested arrays: {@code b = f(); g().next = b;} can
 * become {@code g().next = f();}. It folds only from the statement just before, so a statement that does nothing, put
 * in front of such an instruction, stops it.
 */
final class EvaluationOrder {
    /** Where a variable is set. A phi comes before its block's instructions, and has none of its own. */
    private record Definition(
            int block, int position, @Nullable Instruction instruction) {}

    private final Program program;
    private final DominatorTree dominators;
    private final @Nullable Definition[] definitions;

    private EvaluationOrder(Program program) {
        this.program = program;
        dominators = GraphUtils.buildDominatorTree(ProgramUtils.buildControlFlowGraph(program));
        definitions = new Definition[program.variableCount()];
        DefinitionExtractor extractor = new DefinitionExtractor();
        for (BasicBlock block : program.getBasicBlocks()) {
            for (Phi phi : block.getPhis()) {
                definitions[phi.getReceiver().getIndex()] = new Definition(block.getIndex(), -1, null);
            }
            int position = 0;
            for (Instruction instruction : block) {
                instruction.acceptVisitor(extractor);
                for (Variable variable : extractor.getDefinedVariables()) {
                    definitions[variable.getIndex()] = new Definition(block.getIndex(), position, instruction);
                }
                position++;
            }
        }
    }

    /** Call it after TeaVM's optimisations, which would remove the statements again. */
    static void keep(Program program) {
        EvaluationOrder order = new EvaluationOrder(program);
        for (BasicBlock block : program.getBasicBlocks()) {
            for (Instruction instruction : block) {
                if (order.mayBeReordered(instruction)) {
                    order.insertBarrier(instruction);
                }
            }
        }
    }

    private boolean mayBeReordered(Instruction instruction) {
        if (instruction instanceof PutFieldInstruction put) {
            return put.getInstance() != null && isSetAfter(put.getInstance(), put.getValue());
        } else if (instruction instanceof PutElementInstruction put) {
            return isSetAfter(put.getArray(), put.getIndex())
                    || isSetAfter(put.getArray(), put.getValue())
                    || isSetAfter(put.getIndex(), put.getValue());
        }
        return instruction instanceof ConstructMultiArrayInstruction;
    }

    /** Whether the operand that an expression would evaluate first is really computed second. */
    private boolean isSetAfter(Variable first, Variable second) {
        Definition later = origin(first);
        Definition earlier = origin(second);
        if (later == null || earlier == null) {
            return false;
        }
        return later.block == earlier.block
                ? later.position > earlier.position
                : dominators.dominates(earlier.block, later.block);
    }

    /** The definition behind a variable's checks, or null for a parameter or an integer constant, which have no effect. */
    private @Nullable Definition origin(Variable variable) {
        Definition definition = definitions[variable.getIndex()];
        Instruction instruction = definition == null ? null : definition.instruction;
        if (instruction instanceof NullCheckInstruction check) {
            return origin(check.getValue());
        } else if (instruction instanceof BoundCheckInstruction check) {
            return origin(check.getIndex());
        } else if (instruction instanceof UnwrapArrayInstruction unwrap) {
            return origin(unwrap.getArray());
        }
        return instruction instanceof IntegerConstantInstruction ? null : definition;
    }

    private void insertBarrier(Instruction instruction) {
        IntegerConstantInstruction zero = new IntegerConstantInstruction();
        zero.setReceiver(program.createVariable());
        NegateInstruction unused = new NegateInstruction(NumericOperandType.INT);
        unused.setOperand(zero.getReceiver());
        unused.setReceiver(program.createVariable());
        instruction.insertPreviousAll(List.of(zero, unused));
    }
}
