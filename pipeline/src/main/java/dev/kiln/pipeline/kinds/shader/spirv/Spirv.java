package dev.kiln.pipeline.kinds.shader.spirv;

import static org.lwjgl.util.spvc.Spv.*;

import dev.kiln.pack.shader.Stage;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A valid SPIR-V module with one entry point, taken apart so that it can be read and edited. */
public final class Spirv {
    private static final int HEADER_WORDS = 5;
    private static final int BOUND = 3;

    private static final Instruction UNDEFINED = new Instruction(SourceLine.UNKNOWN, SpvOpNop, 0, 0);

    private final int[] header;
    private final List<Instruction> preamble = new ArrayList<>();
    private final List<Instruction> sources = new ArrayList<>();
    private final Annotations annotations;
    private final List<Instruction> globals = new ArrayList<>();
    private final Types types = new Types(this);
    private List<Instruction> code = new ArrayList<>();
    private Instruction entryPoint = UNDEFINED;
    private Instruction[] definitions;
    private int glslFunctions;

    /** Every opcode that the module has ever held, so that a search for another need not read the code. */
    private final BitSet opcodes = new BitSet();

    /** Computed on demand, and dropped when the code changes. */
    private @Nullable Uses uses;

    /** @param first for each id, the first instruction that has it as an operand */
    private record Uses(BitSet ids, @Nullable Instruction[] first) {}

    public Spirv(int[] words) {
        header = Arrays.copyOf(words, HEADER_WORDS);
        annotations = new Annotations();
        definitions = new Instruction[2 * header[BOUND]];
        SourceLine line = SourceLine.UNKNOWN;
        String[] files = new String[header[BOUND]];
        for (int at = HEADER_WORDS; at < words.length; at += words[at] >>> 16) {
            if ((words[at] & 0xFFFF) == SpvOpLine) {
                line = new SourceLine(files[words[at + 1]], words[at + 2]);
                continue;
            }
            Instruction instruction = define(Instruction.read(words, at, line));
            if (instruction.is(SpvOpString)) {
                files[instruction.id()] = instruction.string(0);
            } else if (instruction.is(SpvOpExtInstImport)
                    && instruction.string(0).equals("GLSL.std.450")) {
                glslFunctions = instruction.id();
            }
            addToSection(instruction);
        }
    }

    /** A copy that can be edited without changing {@code original}. Instructions are immutable, so the two share them. */
    public Spirv(Spirv original) {
        header = original.header.clone();
        preamble.addAll(original.preamble);
        sources.addAll(original.sources);
        annotations = new Annotations(original.annotations);
        globals.addAll(original.globals);
        code.addAll(original.code);
        entryPoint = original.entryPoint;
        definitions = original.definitions.clone();
        glslFunctions = original.glslFunctions;
        opcodes.or(original.opcodes);
        uses = original.uses;
    }

    /** The line of the instruction that is number {@code index} in a module, counting from 0. */
    public static SourceLine lineOf(int[] words, long index) {
        SourceLine line = SourceLine.UNKNOWN;
        String[] files = new String[words[BOUND]];
        int at = HEADER_WORDS;
        for (long i = 0; i <= index && at < words.length; i++, at += words[at] >>> 16) {
            if ((words[at] & 0xFFFF) == SpvOpString) {
                files[words[at + 1]] = Instruction.read(words, at, line).string(0);
            } else if ((words[at] & 0xFFFF) == SpvOpLine) {
                line = new SourceLine(files[words[at + 1]], words[at + 2]);
            }
        }
        return line;
    }

    private void addToSection(Instruction instruction) {
        switch (instruction.opcode()) {
            case SpvOpEntryPoint -> {
                entryPoint = instruction;
                preamble.add(instruction);
            }
            case SpvOpCapability,
                    SpvOpExtension,
                    SpvOpExtInstImport,
                    SpvOpMemoryModel,
                    SpvOpExecutionMode,
                    SpvOpExecutionModeId -> preamble.add(instruction);
            case SpvOpString, SpvOpSource, SpvOpSourceContinued, SpvOpSourceExtension -> sources.add(instruction);
            case SpvOpName,
                    SpvOpMemberName,
                    SpvOpDecorate,
                    SpvOpDecorateId,
                    SpvOpDecorateString,
                    SpvOpMemberDecorate,
                    SpvOpMemberDecorateString -> annotations.add(instruction);
            case SpvOpNoLine, SpvOpModuleProcessed -> {
                // Each instruction knows its line, and the compiler's options are of no use to anyone later.
            }
            default -> (code.isEmpty() && !instruction.is(SpvOpFunction) ? globals : code).add(instruction);
        }
    }

    public Stage stage() {
        return switch (entryPoint.operand(0)) {
            case SpvExecutionModelVertex -> Stage.VERTEX;
            case SpvExecutionModelFragment -> Stage.FRAGMENT;
            default -> Stage.COMPUTE;
        };
    }

    /** The {@code OpFunction} of {@code main}. */
    public Instruction main() {
        return get(entryPoint.operand(1));
    }

    /** The capabilities, extensions, entry point and execution modes. The list may be edited. */
    public List<Instruction> preamble() {
        return preamble;
    }

    public Annotations annotations() {
        return annotations;
    }

    public Types types() {
        return types;
    }

    /** The types, constants and global variables, in order of declaration. */
    public List<Instruction> globals() {
        return globals;
    }

    /** The instructions of every function. Change them only through a {@link Rewriter}. */
    public List<Instruction> code() {
        return code;
    }

    /** The instructions of every function that have one of these opcodes, in order. */
    public List<Instruction> codeWith(int... wanted) {
        BitSet present = present(wanted);
        List<Instruction> found = new ArrayList<>();
        for (int i = present.isEmpty() ? code.size() : 0; i < code.size(); i++) {
            if (present.get(code.get(i).opcode())) {
                found.add(code.get(i));
            }
        }
        return found;
    }

    /** The id of the {@code GLSL.std.450} instruction set, which glslang imports into every module. */
    public int glslFunctions() {
        return glslFunctions;
    }

    /** The instruction whose result is {@code id}, or an {@code OpNop} if it is an extension's. */
    public Instruction get(int id) {
        return id > 0 && id < definitions.length && definitions[id] != null ? definitions[id] : UNDEFINED;
    }

    /** The global variables of one storage class. */
    public List<Instruction> variables(int storageClass) {
        List<Instruction> variables = new ArrayList<>();
        for (Instruction global : globals) {
            if (global.is(SpvOpVariable) && global.operand(0) == storageClass) {
                variables.add(global);
            }
        }
        return variables;
    }

    /** The variable or parameter that a pointer leads into. */
    public Instruction root(int pointer) {
        Instruction at = get(pointer);
        while (at.is(SpvOpAccessChain) || at.is(SpvOpCopyObject) || at.is(SpvOpImageTexelPointer)) {
            at = get(at.operand(0));
        }
        return at;
    }

    /** The ids that the code refers to. The caller may change the set. */
    public BitSet usedIds() {
        return (BitSet) uses().ids.clone();
    }

    /** The line at which the code first refers to {@code id}, or else that of {@code main}. */
    public SourceLine firstUse(int id) {
        @Nullable Instruction[] first = uses().first;
        Instruction user = id < first.length ? first[id] : null;
        return (user == null ? main() : user).line();
    }

    private Uses uses() {
        if (uses == null) {
            Uses found = new Uses(new BitSet(), new Instruction[header[BOUND]]);
            for (int i = code.size() - 1; i >= 0; i--) {
                markUses(code.get(i), found);
            }
            uses = found;
        }
        return uses;
    }

    /** Declares a type, constant or variable after all the others, and returns its id. */
    public int addGlobal(int opcode, int type, int... operands) {
        Instruction global = define(new Instruction(SourceLine.UNKNOWN, opcode, type, newId(), operands));
        globals.add(global);
        return global.id();
    }

    /** Declares a constant just before {@code user}, which needs it, and returns its id. */
    public int addGlobalBefore(Instruction user, int opcode, int type, int... operands) {
        Instruction global = define(new Instruction(SourceLine.UNKNOWN, opcode, type, newId(), operands));
        globals.add(globals.indexOf(user), global);
        return global.id();
    }

    /** Declares a global variable that holds a {@code type}, and returns its id. */
    public int addVariable(int storageClass, int type, String name) {
        int id = addGlobal(SpvOpVariable, types.pointer(storageClass, type), storageClass);
        annotations.setName(id, name);
        return id;
    }

    /** Puts {@code replacement} in the place of the global that has its id. */
    public void replaceGlobal(Instruction replacement) {
        globals.set(globals.indexOf(get(replacement.id())), define(replacement));
    }

    /** Turns an input or output into an ordinary global, which keeps its id. */
    public void makePrivate(Instruction variable) {
        int pointer = types.pointer(SpvStorageClassPrivate, types.pointee(variable));
        globals.remove(variable);
        globals.add(define(variable.withType(pointer).withOperands(SpvStorageClassPrivate)));
        annotations.removeDecorations(variable.id());
        uses = null;
        for (int i = 0; i < code.size(); i++) {
            Instruction chain = code.get(i);
            if (chain.is(SpvOpAccessChain) && root(chain.id()).id() == variable.id()) {
                code.set(i, define(chain.withType(types.pointer(SpvStorageClassPrivate, types.pointee(chain)))));
            }
        }
    }

    /** Removes the inputs that the code never reads, which no other stage then needs to write. */
    public void removeUnusedInputs() {
        BitSet used = usedIds();
        for (Instruction input : variables(SpvStorageClassInput)) {
            if (!used.get(input.id()) && !annotations.has(input.id(), SpvDecorationBuiltIn)) {
                globals.remove(input);
                annotations.removeAll(input.id());
            }
        }
    }

    /** Removes the globals that neither the code nor one of those to {@code keep} needs. */
    public void removeUnusedGlobals(Predicate<Instruction> keep) {
        Uses used = new Uses(usedIds(), new Instruction[header[BOUND]]);
        List<Instruction> kept = new ArrayList<>();
        for (int i = globals.size() - 1; i >= 0; i--) {
            Instruction global = globals.get(i);
            if (used.ids.get(global.id()) || keep.test(global)) {
                markUses(global, used);
                kept.add(global);
            } else {
                annotations.removeAll(global.id());
            }
        }
        globals.clear();
        for (int i = kept.size() - 1; i >= 0; i--) {
            globals.add(kept.get(i));
        }
    }

    /** What {@link #words} keeps of the debug information. */
    public enum Debug {
        NONE,
        NAMES,
        /** Names, lines and the text of the sources. */
        ALL
    }

    /** The module put together again. */
    public int[] words(Debug debug) {
        return new Assembler(this, sources).words(header, debug);
    }

    private void markUses(Instruction instruction, Uses used) {
        used.ids.set(instruction.type());
        for (int i = 0; i < instruction.operandCount(); i++) {
            int operand = instruction.operand(i);
            if (operand > 0 && operand < used.first.length && instruction.isId(i)) {
                used.ids.set(operand);
                used.first[operand] = instruction;
            }
        }
    }

    /** An id that nothing has yet. */
    public int newId() {
        return header[BOUND]++;
    }

    Instruction define(Instruction instruction) {
        if (instruction.id() >= definitions.length) {
            definitions = Arrays.copyOf(definitions, 2 * instruction.id());
        }
        definitions[instruction.id()] = instruction;
        opcodes.set(instruction.opcode());
        return instruction;
    }

    void setCode(List<Instruction> rewritten) {
        code = rewritten;
        uses = null;
    }

    void insertCode(int index, List<Instruction> inserted) {
        code.addAll(index, inserted);
        uses = null;
    }

    /** Those of {@code wanted} that the module may hold. */
    BitSet present(int... wanted) {
        BitSet present = new BitSet();
        for (int opcode : wanted) {
            present.set(opcode);
        }
        present.and(opcodes);
        return present;
    }
}
