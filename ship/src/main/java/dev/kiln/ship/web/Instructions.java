package dev.kiln.ship.web;

import java.util.ArrayList;
import java.util.List;
import org.teavm.model.BasicBlock;
import org.teavm.model.Instruction;
import org.teavm.model.MethodReader;
import org.teavm.model.Program;

/** Looks into the bodies of methods, as TeaVM holds them. */
final class Instructions {
    private Instructions() {}

    /** The instructions of one type, in a list that stays as it is while they are replaced. */
    static <T extends Instruction> List<T> find(MethodReader method, Class<T> type) {
        List<T> found = new ArrayList<>();
        if (method.getProgram() instanceof Program program) {
            for (BasicBlock block : program.getBasicBlocks()) {
                for (Instruction instruction : block) {
                    if (type.isInstance(instruction)) {
                        found.add(type.cast(instruction));
                    }
                }
            }
        }
        return found;
    }
}
