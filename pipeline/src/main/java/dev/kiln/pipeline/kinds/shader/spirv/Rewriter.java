package dev.kiln.pipeline.kinds.shader.spirv;

import static org.lwjgl.util.spvc.Spv.*;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** Rewrites a module's code, one instruction at a time. New instructions take the line of the one that they replace. */
public final class Rewriter {
    private final Spirv module;
    private final List<Instruction> written = new ArrayList<>();
    private SourceLine line = SourceLine.UNKNOWN;

    private Rewriter(Spirv module) {
        this.module = module;
    }

    /** Hands each instruction to {@code step}, which keeps it, drops it or emits others. */
    public static void rewrite(Spirv module, BiConsumer<Instruction, Rewriter> step) {
        Rewriter out = new Rewriter(module);
        for (Instruction instruction : module.code()) {
            out.line = instruction.line();
            step.accept(instruction, out);
        }
        module.setCode(out.written);
    }

    /** As {@link #rewrite}, but {@code step} is handed only instructions with these opcodes, and all others are kept. */
    public static void rewriteOnly(Spirv module, int[] opcodes, BiConsumer<Instruction, Rewriter> step) {
        BitSet present = module.present(opcodes);
        if (present.isEmpty()) {
            return;
        }
        Rewriter out = new Rewriter(module);
        boolean changed = false;
        for (Instruction instruction : module.code()) {
            if (present.get(instruction.opcode())) {
                int index = out.written.size();
                out.line = instruction.line();
                step.accept(instruction, out);
                changed |= out.written.size() != index + 1 || out.written.get(index) != instruction;
            } else {
                out.written.add(instruction);
            }
        }
        if (changed) {
            module.setCode(out.written);
        }
    }

    /** Emits code that runs before the first statement of {@code main}. */
    public static void atStartOfMain(Spirv module, Consumer<Rewriter> prologue) {
        List<Instruction> code = module.code();
        int index = code.indexOf(module.main()) + 2;
        while (code.get(index).is(SpvOpVariable)) {
            index++;
        }
        Rewriter out = new Rewriter(module);
        out.line = module.main().line();
        prologue.accept(out);
        module.insertCode(index, out.written);
    }

    /** Emits code wherever {@code main} returns. */
    public static void atEndOfMain(Spirv module, Consumer<Rewriter> epilogue) {
        List<Instruction> code = module.code();
        for (int i = code.indexOf(module.main()); !code.get(i).is(SpvOpFunctionEnd); i++) {
            if (code.get(i).is(SpvOpReturn)) {
                Rewriter out = new Rewriter(module);
                out.line = code.get(i).line();
                epilogue.accept(out);
                module.insertCode(i, out.written);
                i += out.written.size();
            }
        }
    }

    /** Removes the loads, addresses and assembled values that a rewrite left with no user. */
    public static void removeDeadValues(Spirv module) {
        for (int before = Integer.MAX_VALUE; module.code().size() < before; ) {
            before = module.code().size();
            BitSet used = module.usedIds();
            rewrite(module, (each, out) -> {
                if (used.get(each.id()) || !isPlainValue(each)) {
                    out.keep(each);
                } else {
                    module.annotations().removeAll(each.id());
                }
            });
        }
    }

    public void keep(Instruction instruction) {
        written.add(module.define(instruction));
    }

    /** Emits an instruction that has a result, and returns the result's id. */
    public int emit(int opcode, int type, int... operands) {
        int id = module.newId();
        keep(new Instruction(line, opcode, type, id, operands));
        return id;
    }

    /** Emits the value that a pointer leads to. */
    public int load(int pointer) {
        return emit(SpvOpLoad, module.types().pointee(module.get(pointer)), pointer);
    }

    public void store(int pointer, int value) {
        perform(SpvOpStore, pointer, value);
    }

    /** Emits an instruction that has no result. */
    public void perform(int opcode, int... operands) {
        keep(new Instruction(line, opcode, 0, 0, operands));
    }

    /** Starts the block that branches know as {@code id}. */
    public void label(int id) {
        keep(new Instruction(line, SpvOpLabel, 0, id));
    }

    /** Emits a pointer to the member, element or column number {@code index} of what {@code pointer} leads to. */
    public int part(int pointer, int index) {
        Types types = module.types();
        Instruction whole = module.get(pointer);
        int type = types.pointer(types.storageClass(whole), types.part(types.pointee(whole), index));
        return emit(SpvOpAccessChain, type, pointer, types.intConstant(index));
    }

    /** Makes the value emitted last the result of {@code original}, so that its users need no change. */
    public void replace(Instruction original) {
        Instruction last = written.remove(written.size() - 1);
        keep(new Instruction(line, last.opcode(), last.type(), original.id(), last.operands()));
        // A precision that suited the old operation could cut bits from the operands of the new one.
        module.annotations().removeDecorations(original.id());
    }

    private static boolean isPlainValue(Instruction instruction) {
        return switch (instruction.opcode()) {
            case SpvOpLoad, SpvOpAccessChain, SpvOpCompositeConstruct, SpvOpSampledImage, SpvOpImage -> true;
            default -> false;
        };
    }
}
