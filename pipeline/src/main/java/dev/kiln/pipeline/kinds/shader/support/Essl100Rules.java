package dev.kiln.pipeline.kinds.shader.support;

import static dev.kiln.pipeline.kinds.shader.support.Availability.FROM_ES3;
import static org.lwjgl.util.spvc.Spv.*;

import dev.kiln.pack.shader.DataType;
import dev.kiln.pack.shader.Stage;
import dev.kiln.pipeline.kinds.shader.spirv.InductiveLoops;
import dev.kiln.pipeline.kinds.shader.spirv.Instruction;
import dev.kiln.pipeline.kinds.shader.spirv.Spirv;
import dev.kiln.pipeline.kinds.shader.spirv.Types;

/** The limits of ESSL 1.00 and its Appendix A that lie in how instructions are combined. */
final class Essl100Rules {
    private static final GlFeature UNSIGNED = FROM_ES3.of("unsigned integers or bit casts", "use int or float");
    private static final GlFeature LOOP = FROM_ES3.of(
            "loops of this form", "write 'for (int i = A; i < B; i += C)' with constants, and leave it with break");
    private static final GlFeature INDEX =
            FROM_ES3.of("indices other than constants and loop counters here", "loop over the array and compare");
    private static final GlFeature ARRAY_VALUE =
            FROM_ES3.of("functions that return arrays, or choices between arrays", "use an out parameter");
    private static final GlFeature LONG_COPY = FROM_ES3.of("copies of very long arrays", "index it where it is");

    private final Spirv module;
    private final Types types;
    private final InductiveLoops loops;
    private final FeatureUses needs = new FeatureUses();

    Essl100Rules(Spirv module) {
        this.module = module;
        types = module.types();
        loops = new InductiveLoops(module);
    }

    FeatureUses check() {
        for (Instruction loop : loops.otherLoops()) {
            needs.add(LOOP, loop.line());
        }
        for (Instruction instruction : module.code()) {
            if (usesUnsigned(instruction)) {
                needs.add(UNSIGNED, instruction.line());
            }
            if (types.contains(instruction.type(), this::isOblongMatrix)) {
                needs.add(FROM_ES3.of("matrices that are not square", "use mat3, mat4 or vectors"), instruction.line());
            }
            if (instruction.is(SpvOpStore)
                    && isLongArray(module.get(instruction.operand(1)).type())) {
                needs.add(LONG_COPY, instruction.line());
            }
            if (instruction.is(SpvOpAccessChain)) {
                indices(instruction);
            } else if (instruction.is(SpvOpVectorExtractDynamic) && !loops.isConstantIndex(instruction.operand(1))) {
                needs.add(INDEX, instruction.line());
            } else if (instruction.is(SpvOpFunctionCall) || instruction.is(SpvOpSelect)) {
                if (types.contains(instruction.type(), part -> part.is(SpvOpTypeArray))) {
                    needs.add(ARRAY_VALUE, instruction.line());
                }
            }
        }
        return needs;
    }

    /** A {@code bool} in a block is a {@code uint} that is only ever compared with zero, and that much is lowered. */
    private boolean usesUnsigned(Instruction instruction) {
        if (instruction.is(SpvOpLoad) && isBlock(module.root(instruction.operand(0)))
                || instruction.is(SpvOpCompositeExtract)
                || instruction.is(SpvOpINotEqual) && isZero(instruction.operand(1))) {
            return false;
        }
        boolean unsigned = isUnsigned(instruction.type());
        for (int i = 0; i < instruction.operandCount() && !unsigned; i++) {
            // glslang makes constant indices of swizzles unsigned.
            boolean constantIndex = instruction.is(SpvOpAccessChain) && types.isConstant(instruction.operand(i));
            unsigned = instruction.isId(i)
                    && !constantIndex
                    && isUnsigned(module.get(instruction.operand(i)).type());
        }
        return unsigned;
    }

    private void indices(Instruction chain) {
        // Only the vertex stage may index uniforms freely, and only as far as whole vectors.
        boolean free = module.stage() == Stage.VERTEX && isBlock(module.root(chain.id()));
        int type = types.pointee(module.get(chain.operand(0)));
        int matrixHolder = 0;
        int member = 0;
        for (int i = 1; i < chain.operandCount(); i++) {
            int index = chain.operand(i);
            boolean wholeVectors = types.isArray(type)
                    ? module.annotations().value(type, SpvDecorationArrayStride) % 16 == 0
                    : module.get(type).is(SpvOpTypeMatrix)
                            && module.annotations().memberValue(matrixHolder, member, SpvDecorationMatrixStride) == 16
                            && !module.annotations().memberHas(matrixHolder, member, SpvDecorationRowMajor);
            if (!(free && wholeVectors) && !loops.isConstantIndex(index)) {
                needs.add(INDEX, chain.line());
            }
            if (module.get(type).is(SpvOpTypeStruct)) {
                matrixHolder = type;
                member = types.value(index);
            }
            type = types.part(type, types.value(index));
        }
    }

    private boolean isLongArray(int type) {
        return types.scalars(type) > ResourceRules.MAX_LOADED_SCALARS;
    }

    private boolean isUnsigned(int type) {
        return types.contains(type, part -> part.is(SpvOpTypeInt) && part.operand(1) == 0);
    }

    private boolean isZero(int id) {
        Instruction constant = module.get(id);
        return constant.is(SpvOpConstantComposite)
                ? isZero(constant.operand(0))
                : constant.is(SpvOpConstant) && constant.operand(0) == 0;
    }

    private boolean isOblongMatrix(Instruction type) {
        if (!type.is(SpvOpTypeMatrix)) {
            return false;
        }
        DataType matrix = types.dataType(type.id());
        return matrix.rows() != matrix.columns();
    }

    private static boolean isBlock(Instruction root) {
        return root.is(SpvOpVariable)
                && (root.operand(0) == SpvStorageClassUniform || root.operand(0) == SpvStorageClassPushConstant);
    }
}
