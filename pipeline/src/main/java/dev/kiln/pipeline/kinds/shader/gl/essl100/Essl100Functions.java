package dev.kiln.pipeline.kinds.shader.gl.essl100;

import static dev.kiln.pipeline.kinds.shader.spirv.GlslFunction.*;
import static org.lwjgl.util.spvc.Spv.*;

import dev.kiln.pipeline.kinds.shader.spirv.ArithmeticEmitter;
import dev.kiln.pipeline.kinds.shader.spirv.GlslFunction;
import dev.kiln.pipeline.kinds.shader.spirv.Instruction;
import dev.kiln.pipeline.kinds.shader.spirv.Rewriter;
import dev.kiln.pipeline.kinds.shader.spirv.Spirv;
import dev.kiln.pipeline.kinds.shader.spirv.Types;

/** Writes out the functions that ESSL 1.00 lacks, where spvc has no substitute or a faulty one. */
final class Essl100Functions {
    private static final int FIRST_ARGUMENT = 2;

    private Essl100Functions() {}

    static void lower(Spirv module) {
        Rewriter.rewrite(module, (each, out) -> {
            int lowered = each.is(SpvOpTranspose) ? transpose(module.types(), out, each) : call(module, out, each);
            if (lowered == 0) {
                out.keep(each);
            } else {
                out.replace(each);
            }
        });
    }

    /** Emits what stands for a call, or returns 0. Integers stay integers, since a float holds only 24 bits of one. */
    private static int call(Spirv module, Rewriter out, Instruction call) {
        GlslFunction function = calledBy(module, call).orElse(COMMON);
        if (function == COMMON) {
            return 0;
        }
        ArithmeticEmitter f = new ArithmeticEmitter(module, out, call.type());
        int x = call.operand(FIRST_ARGUMENT);
        int y = call.operand(Math.min(FIRST_ARGUMENT + 1, call.operandCount() - 1));
        return switch (function) {
            case S_ABS -> f.ifLess(x, f.constant(0), f.apply(SpvOpSNegate, x), x);
            case S_SIGN -> clamp(f, x, f.constant(-1), f.constant(1));
            case S_MIN -> f.ifLess(x, y, x, y);
            case S_MAX -> f.ifLess(x, y, y, x);
            case S_CLAMP -> clamp(f, x, y, call.operand(FIRST_ARGUMENT + 2));
            case ROUND_EVEN -> f.apply(SpvOpFMul, f.call(F_SIGN, x), roundEven(f, f.call(F_ABS, x)));
            // log(x + sqrt(x * x + 1)) cancels to nothing below zero.
            case ASINH -> f.apply(SpvOpFMul, f.call(F_SIGN, x), f.call(ASINH, f.call(F_ABS, x)));
            default -> 0;
        };
    }

    private static int clamp(ArithmeticEmitter f, int x, int least, int most) {
        return f.ifLess(x, least, least, f.ifLess(most, x, most, x));
    }

    /** Rounds up if the fraction is above a half, or is a half and the whole part is odd. Every step is exact. */
    private static int roundEven(ArithmeticEmitter f, int size) {
        int half = f.constant(0.5f);
        int whole = f.call(FLOOR, size);
        int side = f.call(F_SIGN, f.apply(SpvOpFSub, f.call(FRACT, size), half));
        int halfIfOdd = f.call(FRACT, f.apply(SpvOpFMul, whole, half));
        return f.apply(SpvOpFAdd, whole, f.call(STEP, half, f.apply(SpvOpFAdd, side, halfIfOdd)));
    }

    /** The matrix is square, as all are in ESSL 1.00. */
    private static int transpose(Types types, Rewriter out, Instruction transpose) {
        int[] columns = new int[types.partCount(transpose.type())];
        for (int column = 0; column < columns.length; column++) {
            int[] rows = new int[columns.length];
            for (int row = 0; row < rows.length; row++) {
                rows[row] = out.emit(SpvOpCompositeExtract, types.floatType(), transpose.operand(0), row, column);
            }
            columns[column] = out.emit(SpvOpCompositeConstruct, types.part(transpose.type(), 0), rows);
        }
        return out.emit(SpvOpCompositeConstruct, transpose.type(), columns);
    }
}
