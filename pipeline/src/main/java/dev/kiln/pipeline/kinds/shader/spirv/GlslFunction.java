package dev.kiln.pipeline.kinds.shader.spirv;

import static org.lwjgl.util.spvc.Spv.SpvOpExtInst;

import java.util.Optional;

/** The functions of the {@code GLSL.std.450} instruction set that a target lacks, or that a lowering calls. */
public enum GlslFunction {
    ROUND(1),
    ROUND_EVEN(2),
    F_ABS(4),
    S_ABS(5),
    F_SIGN(6),
    S_SIGN(7),
    FLOOR(8),
    FRACT(10),
    TANH(21),
    ASINH(22),
    MODF(35),
    MODF_STRUCT(36),
    S_MIN(39),
    S_MAX(42),
    F_CLAMP(43),
    S_CLAMP(45),
    STEP(48),
    FMA(50),
    FREXP(51),
    FREXP_STRUCT(52),
    LDEXP(53),
    PACK_SNORM_4X8(54),
    PACK_UNORM_4X8(55),
    PACK_SNORM_2X16(56),
    PACK_UNORM_2X16(57),
    PACK_HALF_2X16(58),
    PACK_DOUBLE_2X32(59),
    UNPACK_SNORM_2X16(60),
    UNPACK_UNORM_2X16(61),
    UNPACK_HALF_2X16(62),
    UNPACK_SNORM_4X8(63),
    UNPACK_UNORM_4X8(64),
    UNPACK_DOUBLE_2X32(65),
    FIND_I_LSB(73),
    FIND_S_MSB(74),
    FIND_U_MSB(75),
    INTERPOLATE_AT_CENTROID(76),
    INTERPOLATE_AT_SAMPLE(77),
    INTERPOLATE_AT_OFFSET(78),
    /** Any of the rest. */
    COMMON(0);

    private static final GlslFunction[] ALL = values();

    private final int number;

    GlslFunction(int number) {
        this.number = number;
    }

    /** The function that an instruction calls, if it calls one of this set. */
    public static Optional<GlslFunction> calledBy(Spirv module, Instruction instruction) {
        if (!instruction.is(SpvOpExtInst) || instruction.operand(0) != module.glslFunctions()) {
            return Optional.empty();
        }
        for (GlslFunction function : ALL) {
            if (function.number == instruction.operand(1)) {
                return Optional.of(function);
            }
        }
        return Optional.of(COMMON);
    }

    /** The operand by which {@code OpExtInst} names this function. */
    public int number() {
        return number;
    }

    /** Whether an instruction only serves a debugger, as {@code debugPrintfEXT} does. */
    public static boolean isNonSemantic(Spirv module, Instruction instruction) {
        return instruction.is(SpvOpExtInst)
                && instruction.operand(0) != module.glslFunctions()
                && module.get(instruction.operand(0)).string(0).startsWith("NonSemantic.");
    }
}
