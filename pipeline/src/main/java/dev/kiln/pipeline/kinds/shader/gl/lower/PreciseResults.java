package dev.kiln.pipeline.kinds.shader.gl.lower;

import static org.lwjgl.util.spvc.Spv.*;

import dev.kiln.pack.Target;
import dev.kiln.pack.shader.DataType;
import dev.kiln.pack.shader.Scalar;
import dev.kiln.pack.shader.Stage;
import dev.kiln.pipeline.kinds.shader.spirv.Instruction;
import dev.kiln.pipeline.kinds.shader.spirv.Rewriter;
import dev.kiln.pipeline.kinds.shader.spirv.Spirv;
import dev.kiln.pipeline.kinds.shader.spirv.Types;
import java.util.Arrays;

/**
 * Keeps a driver that has no {@code precise} from fusing or regrouping such operations. Each result is combined with a
 * uniform that nobody sets. GL starts it at zero, which changes nothing, but the driver's compiler cannot know that.
 */
public final class PreciseResults {
    private final Spirv module;
    private final Types types;
    private final Target target;
    private int uniform;

    private PreciseResults(Spirv module, Target target) {
        this.module = module;
        this.target = target;
        types = module.types();
    }

    public static void lower(Spirv module, Target target) {
        if (module.annotations().mayHave(SpvDecorationNoContraction)) {
            Rewriter.rewrite(module, new PreciseResults(module, target)::rewrite);
        }
    }

    private void rewrite(Instruction operation, Rewriter out) {
        if (module.annotations().has(operation.id(), SpvDecorationNoContraction)
                && types.dataType(operation.type()).scalar() == Scalar.FLOAT) {
            hide(out, operation.type(), out.emit(operation.opcode(), operation.type(), operation.operands()));
            out.replace(operation);
        } else {
            out.keep(operation);
        }
    }

    private int hide(Rewriter out, int type, int value) {
        DataType shape = types.dataType(type);
        if (shape.columns() > 1) {
            int column = types.part(type, 0);
            int[] columns = new int[shape.columns()];
            Arrays.setAll(columns, i -> hide(out, column, out.emit(SpvOpCompositeExtract, column, value, i)));
            return out.emit(SpvOpCompositeConstruct, type, columns);
        } else if (target == Target.GLES20) {
            int zero = out.emit(SpvOpConvertSToF, types.floatType(), zero(out));
            int one = out.emit(SpvOpFAdd, types.floatType(), zero, types.floatConstant(1));
            return out.emit(shape.rows() == 1 ? SpvOpFMul : SpvOpVectorTimesScalar, type, value, one);
        }
        int integers = types.vector(types.intType(), shape.rows());
        int[] zeros = new int[shape.rows()];
        Arrays.fill(zeros, zero(out));
        int mask = zeros.length == 1 ? zeros[0] : out.emit(SpvOpCompositeConstruct, integers, zeros);
        int bits = out.emit(SpvOpBitcast, integers, value);
        return out.emit(SpvOpBitcast, type, out.emit(SpvOpBitwiseXor, integers, bits, mask));
    }

    private int zero(Rewriter out) {
        if (uniform == 0) {
            String name = module.stage() == Stage.VERTEX ? "kiln_vs_zero" : "kiln_fs_zero";
            uniform = module.addVariable(SpvStorageClassUniformConstant, types.intType(), name);
        }
        return out.load(uniform);
    }
}
