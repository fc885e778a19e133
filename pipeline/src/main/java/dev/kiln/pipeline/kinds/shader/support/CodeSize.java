package dev.kiln.pipeline.kinds.shader.support;

import static org.lwjgl.util.spvc.Spv.*;

import dev.kiln.pipeline.kinds.shader.spirv.Instruction;
import dev.kiln.pipeline.kinds.shader.spirv.Spirv;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Limits the size of a module with every call inlined, as drivers see it. The optimiser and spvc follow each call too, and spvc
 * recurses from one block to the next.
 */
public final class CodeSize {
    private static final int MAX_INSTRUCTIONS = 1 << 21;
    private static final int MAX_BLOCKS = 1 << 14;
    private static final int MAX_CALL_DEPTH = 256;

    private final List<Instruction> code;
    private final Map<Integer, Integer> starts = new HashMap<>();
    private final Map<Integer, Size> sizes = new HashMap<>();

    private record Size(long instructions, int depth) {}

    private CodeSize(List<Instruction> code) {
        this.code = code;
    }

    /** The first limit that the module exceeds. It has no recursion, which glslang refuses. */
    public static Optional<UnsupportedUse> refusal(Spirv module) {
        CodeSize measure = new CodeSize(module.code());
        int blocks = 0;
        for (int at = 0; at < module.code().size(); at++) {
            Instruction each = module.code().get(at);
            if (each.is(SpvOpFunction)) {
                measure.starts.put(each.id(), at);
            } else if (each.is(SpvOpLabel) && ++blocks > MAX_BLOCKS) {
                return Optional.of(new UnsupportedUse(
                        each.line(),
                        "room for more than " + MAX_BLOCKS + " basic blocks, of which each if makes two or three",
                        "use a loop"));
            }
        }
        Size main = measure.size(module.main().id(), 0);
        if (main.instructions <= MAX_INSTRUCTIONS && main.depth <= MAX_CALL_DEPTH) {
            return Optional.empty();
        }
        return Optional.of(new UnsupportedUse(
                module.main().line(),
                main.depth > MAX_CALL_DEPTH
                        ? "room for calls that go more than " + MAX_CALL_DEPTH + " deep"
                        : "room for the more than " + MAX_INSTRUCTIONS + " instructions that these calls unfold to",
                "use loops in place of functions that call each other many times"));
    }

    private Size size(int function, int callers) {
        Size known = sizes.get(function);
        if (known != null) {
            return known;
        }
        long instructions = 0;
        int depth = 0;
        for (int at = starts.getOrDefault(function, code.size()); at < code.size() && callers <= MAX_CALL_DEPTH; at++) {
            Instruction each = code.get(at);
            if (each.is(SpvOpFunctionEnd)) {
                break;
            } else if (each.is(SpvOpFunctionCall)) {
                Size called = size(each.operand(0), callers + 1);
                instructions += called.instructions;
                depth = Math.max(depth, called.depth + 1);
            }
            instructions++;
        }
        Size size = new Size(Math.min(instructions, MAX_INSTRUCTIONS + 1), depth);
        sizes.put(function, size);
        return size;
    }
}
