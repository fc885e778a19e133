package dev.kiln.pipeline.kinds.shader.spirv;

import static org.lwjgl.util.spvc.Spv.*;

import java.util.Arrays;

/** Emits arithmetic whose values all have one scalar or vector type. */
public final class ArithmeticEmitter {
    private final Spirv module;
    private final Types types;
    private final Rewriter out;
    private final int type;

    public ArithmeticEmitter(Spirv module, Rewriter out, int type) {
        this.module = module;
        this.out = out;
        this.type = type;
        types = module.types();
    }

    public int apply(int opcode, int... operands) {
        return out.emit(opcode, type, operands);
    }

    public int call(GlslFunction function, int... arguments) {
        int[] operands = new int[2 + arguments.length];
        operands[0] = module.glslFunctions();
        operands[1] = function.number();
        System.arraycopy(arguments, 0, operands, 2, arguments.length);
        return apply(SpvOpExtInst, operands);
    }

    /** Emits {@code left < right ? less : otherwise} for each component of signed integers. */
    public int ifLess(int left, int right, int less, int otherwise) {
        int truths = types.vector(types.boolType(), types.dataType(type).rows());
        return apply(SpvOpSelect, out.emit(SpvOpSLessThan, truths, left, right), less, otherwise);
    }

    /** A constant with this value in each component, for a type of 32-bit floats. */
    public int constant(float value) {
        return spread(types.floatConstant(value));
    }

    /** A constant with this value in each component, for a type of 32-bit signed integers. */
    public int constant(int value) {
        return spread(types.intConstant(value));
    }

    private int spread(int scalar) {
        int[] components = new int[types.partCount(type)];
        Arrays.fill(components, scalar);
        return components.length == 0 ? scalar : types.declare(SpvOpConstantComposite, type, components);
    }
}
