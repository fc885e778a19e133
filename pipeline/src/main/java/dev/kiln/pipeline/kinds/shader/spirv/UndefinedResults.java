package dev.kiln.pipeline.kinds.shader.spirv;

import static org.lwjgl.util.spvc.Spv.*;

import dev.kiln.pack.shader.Scalar;
import java.util.List;

/** Gives one result on every target to the common operations that GLSL and Vulkan leave to the driver. */
public final class UndefinedResults {
    /** Past this, tanh is 1 to a float's precision. Drivers that divide two powers of e get NaN from 44 or 89 on. */
    private static final float TANH_REACH = 10;

    private UndefinedResults() {}

    public static void define(Spirv module) {
        for (Instruction global : List.copyOf(module.globals())) {
            if (global.is(SpvOpSpecConstantOp) && global.operand(0) == SpvOpSMod) {
                constantRemainder(module, global);
            }
        }
        Rewriter.rewriteOnly(module, new int[] {SpvOpSMod, SpvOpExtInst}, (each, out) -> {
            GlslFunction function = GlslFunction.calledBy(module, each).orElse(GlslFunction.COMMON);
            ArithmeticEmitter formula = new ArithmeticEmitter(module, out, each.type());
            if (each.is(SpvOpSMod)) {
                // The sign of the dividend, as in Java and in what glslang folds. Vulkan leaves even OpSRem open.
                int quotient = formula.apply(SpvOpSDiv, each.operand(0), each.operand(1));
                formula.apply(SpvOpISub, each.operand(0), formula.apply(SpvOpIMul, quotient, each.operand(1)));
                out.replace(each);
            } else if (function == GlslFunction.ROUND) {
                out.keep(each.withOperands(each.operand(0), GlslFunction.ROUND_EVEN.number(), each.operand(2)));
            } else if (function == GlslFunction.TANH
                    && module.types().dataType(each.type()).scalar() == Scalar.FLOAT) {
                int within = formula.call(
                        GlslFunction.F_CLAMP,
                        each.operand(2),
                        formula.constant(-TANH_REACH),
                        formula.constant(TANH_REACH));
                formula.call(function, within);
                out.replace(each);
            } else {
                out.keep(each);
            }
        });
    }

    /** False for a signed remainder: shaderc's optimiser runs before this pass, and folds one to the divisor's sign. */
    public static boolean survivesOptimizer(Spirv module) {
        return module.codeWith(SpvOpSMod).isEmpty();
    }

    private static void constantRemainder(Spirv module, Instruction remainder) {
        int type = remainder.type();
        int dividend = remainder.operand(1);
        int divisor = remainder.operand(2);
        int quotient = module.addGlobalBefore(remainder, SpvOpSpecConstantOp, type, SpvOpSDiv, dividend, divisor);
        int multiple = module.addGlobalBefore(remainder, SpvOpSpecConstantOp, type, SpvOpIMul, quotient, divisor);
        module.replaceGlobal(remainder.withOperands(SpvOpISub, dividend, multiple));
    }
}
