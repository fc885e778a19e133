package dev.kiln.pipeline.kinds.shader.spirv;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.lwjgl.util.spvc.Spv.*;

import java.util.Arrays;

/**
 * One instruction. Those of extensions, whose grammar is not known here, keep all their words as operands.
 *
 * <p>Instructions are equal only to themselves.
 */
public final class Instruction {
    /** Opcodes from here on belong to later versions of SPIR-V than Vulkan 1.1's, or to extensions. */
    public static final int FIRST_EXTENSION_OPCODE = 400;

    private final int opcode;
    private final int type;
    private final int id;
    private final int[] operands;
    private final SourceLine line;

    /** {@code type} and {@code id} are 0 where the opcode has none. */
    public Instruction(SourceLine line, int opcode, int type, int id, int... operands) {
        this.opcode = opcode;
        this.type = type;
        this.id = id;
        this.operands = operands;
        this.line = line;
    }

    static Instruction read(int[] words, int start, SourceLine line) {
        int opcode = words[start] & 0xFFFF;
        int next = start + 1;
        boolean result = hasResult(opcode);
        int type = result && hasType(opcode) ? words[next++] : 0;
        int id = result ? words[next++] : 0;
        return new Instruction(line, opcode, type, id, Arrays.copyOfRange(words, next, start + (words[start] >>> 16)));
    }

    public int opcode() {
        return opcode;
    }

    public boolean is(int wanted) {
        return opcode == wanted;
    }

    /** The id of the result's type. */
    public int type() {
        return type;
    }

    /** The id of the result. */
    public int id() {
        return id;
    }

    public SourceLine line() {
        return line;
    }

    public int operandCount() {
        return operands.length;
    }

    public int operand(int index) {
        return operands[index];
    }

    /** A copy of the operands. */
    public int[] operands() {
        return operands.clone();
    }

    boolean hasOperands(int[] others) {
        return Arrays.equals(operands, others);
    }

    /** This instruction with other operands. */
    public Instruction withOperands(int... others) {
        return new Instruction(line, opcode, type, id, others);
    }

    /** This instruction with another type of result. */
    public Instruction withType(int other) {
        return new Instruction(line, opcode, other, id, operands);
    }

    /** The literal string that starts at operand {@code first}. */
    public String string(int first) {
        byte[] bytes = new byte[4 * (operands.length - first)];
        int length = 0;
        for (; length < bytes.length; length++) {
            bytes[length] = (byte) (operands[first + length / 4] >>> length % 4 * 8);
            if (bytes[length] == 0) {
                break;
            }
        }
        return new String(bytes, 0, length, UTF_8);
    }

    /** Whether an operand names another instruction, rather than being a literal. */
    public boolean isId(int index) {
        return switch (opcode) {
            case SpvOpTypeInt, SpvOpTypeFloat, SpvOpConstant, SpvOpSpecConstant, SpvOpLine -> false;
            case SpvOpTypeVector,
                    SpvOpTypeMatrix,
                    SpvOpTypeImage,
                    SpvOpLoad,
                    SpvOpCompositeExtract,
                    SpvOpArrayLength,
                    SpvOpSelectionMerge -> index == 0;
            case SpvOpStore, SpvOpVectorShuffle, SpvOpCompositeInsert, SpvOpLoopMerge -> index < 2;
            case SpvOpBranchConditional -> index < 3;
            case SpvOpTypePointer, SpvOpVariable, SpvOpFunction, SpvOpSpecConstantOp -> index > 0;
            case SpvOpExtInst -> index != 1;
            case SpvOpSwitch -> index == 0 || index % 2 == 1;
            default -> index != imageOperandsIndex();
        };
    }

    /** Whether one of the operands is {@code other}'s id. */
    public boolean uses(int other) {
        for (int i = 0; i < operands.length; i++) {
            if (operands[i] == other && isId(i)) {
                return true;
            }
        }
        return false;
    }

    /** The mask of an image instruction's optional operands, or 0. */
    public int imageOperands() {
        int index = imageOperandsIndex();
        return index >= 0 && index < operands.length ? operands[index] : 0;
    }

    int wordCount() {
        return 1 + (type != 0 ? 1 : 0) + (id != 0 ? 1 : 0) + operands.length;
    }

    /** Returns the index after the last word written. */
    int write(int[] words, int start) {
        int next = start;
        words[next++] = wordCount() << 16 | opcode;
        if (type != 0) {
            words[next++] = type;
        }
        if (id != 0) {
            words[next++] = id;
        }
        System.arraycopy(operands, 0, words, next, operands.length);
        return next + operands.length;
    }

    private int imageOperandsIndex() {
        return switch (opcode) {
            case SpvOpImageSampleImplicitLod,
                    SpvOpImageSampleExplicitLod,
                    SpvOpImageSampleProjImplicitLod,
                    SpvOpImageSampleProjExplicitLod,
                    SpvOpImageFetch,
                    SpvOpImageRead -> 2;
            case SpvOpImageSampleDrefImplicitLod,
                    SpvOpImageSampleDrefExplicitLod,
                    SpvOpImageSampleProjDrefImplicitLod,
                    SpvOpImageSampleProjDrefExplicitLod,
                    SpvOpImageGather,
                    SpvOpImageDrefGather,
                    SpvOpImageWrite -> 3;
            default -> -1;
        };
    }

    private static boolean hasResult(int opcode) {
        return switch (opcode) {
            case SpvOpNop,
                    SpvOpSourceContinued,
                    SpvOpSource,
                    SpvOpSourceExtension,
                    SpvOpName,
                    SpvOpMemberName,
                    SpvOpLine,
                    SpvOpNoLine,
                    SpvOpModuleProcessed,
                    SpvOpExtension,
                    SpvOpMemoryModel,
                    SpvOpEntryPoint,
                    SpvOpExecutionMode,
                    SpvOpExecutionModeId,
                    SpvOpCapability,
                    SpvOpTypeForwardPointer,
                    SpvOpFunctionEnd,
                    SpvOpStore,
                    SpvOpCopyMemory,
                    SpvOpDecorate,
                    SpvOpDecorateId,
                    SpvOpMemberDecorate,
                    SpvOpImageWrite,
                    SpvOpControlBarrier,
                    SpvOpMemoryBarrier,
                    SpvOpAtomicStore,
                    SpvOpLoopMerge,
                    SpvOpSelectionMerge,
                    SpvOpBranch,
                    SpvOpBranchConditional,
                    SpvOpSwitch,
                    SpvOpKill,
                    SpvOpReturn,
                    SpvOpReturnValue,
                    SpvOpUnreachable -> false;
            default -> opcode < FIRST_EXTENSION_OPCODE || opcode == SpvOpTypeAccelerationStructureKHR;
        };
    }

    private static boolean hasType(int opcode) {
        boolean declaresType = opcode >= SpvOpTypeVoid && opcode <= SpvOpTypePipe || opcode >= FIRST_EXTENSION_OPCODE;
        return !declaresType && opcode != SpvOpString && opcode != SpvOpExtInstImport && opcode != SpvOpLabel;
    }
}
