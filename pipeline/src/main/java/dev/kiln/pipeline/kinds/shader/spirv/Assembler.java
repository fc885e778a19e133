package dev.kiln.pipeline.kinds.shader.spirv;

import static org.lwjgl.util.spvc.Spv.*;

import dev.kiln.pipeline.kinds.shader.spirv.Spirv.Debug;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** Writes a module's instructions as words, in the order that SPIR-V demands. */
final class Assembler {
    /** The entry point's operands start with its model, its function and "main" in two words. */
    private static final int FIRST_INTERFACE_OPERAND = 4;

    private final Spirv module;
    private final List<Instruction> sources;

    /** @param sources the module's strings, file names and source texts */
    Assembler(Spirv module, List<Instruction> sources) {
        this.module = module;
        this.sources = sources;
    }

    int[] words(int[] header, Debug debug) {
        List<Instruction> all = new ArrayList<>();
        for (Instruction each : module.preamble()) {
            all.add(each.is(SpvOpEntryPoint) ? withCurrentInterface(each) : each);
        }
        BitSet used = debug == Debug.ALL ? new BitSet() : module.usedIds();
        for (Instruction each : sources) {
            // debugPrintfEXT keeps its format among the file names.
            if (debug == Debug.ALL || each.is(SpvOpString) && used.get(each.id())) {
                all.add(each);
            }
        }
        if (debug != Debug.NONE) {
            all.addAll(module.annotations().names());
        }
        all.addAll(module.annotations().decorations());
        all.addAll(module.globals());
        all.addAll(debug == Debug.ALL ? codeWithLines() : module.code());
        int size = header.length;
        for (Instruction each : all) {
            size += each.wordCount();
        }
        int[] words = Arrays.copyOf(header, size);
        int at = header.length;
        for (Instruction each : all) {
            at = each.write(words, at);
        }
        return words;
    }

    private List<Instruction> codeWithLines() {
        List<Instruction> lined = new ArrayList<>();
        SourceLine current = SourceLine.UNKNOWN;
        Instruction previous = module.main();
        for (Instruction each : module.code()) {
            // Nothing may come between a merge and its branch, and a block forgets the line when it ends.
            boolean merging = previous.is(SpvOpLoopMerge) || previous.is(SpvOpSelectionMerge);
            if (each.is(SpvOpLabel) || each.is(SpvOpFunctionEnd) || each.is(SpvOpFunctionParameter)) {
                current = SourceLine.UNKNOWN;
            } else if (!merging && !each.line().equals(current)) {
                current = each.line();
                for (Instruction source : sources) {
                    if (source.is(SpvOpString) && source.string(0).equals(current.file())) {
                        lined.add(new Instruction(current, SpvOpLine, 0, 0, source.id(), current.line(), 0));
                    }
                }
            }
            lined.add(each);
            previous = each;
        }
        return lined;
    }

    private Instruction withCurrentInterface(Instruction entry) {
        List<Instruction> variables = module.variables(SpvStorageClassInput);
        variables.addAll(module.variables(SpvStorageClassOutput));
        int[] operands = Arrays.copyOf(entry.operands(), FIRST_INTERFACE_OPERAND + variables.size());
        for (int i = 0; i < variables.size(); i++) {
            operands[FIRST_INTERFACE_OPERAND + i] = variables.get(i).id();
        }
        return entry.withOperands(operands);
    }
}
