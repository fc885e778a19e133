package dev.kiln.pipeline.kinds.shader.gl.block;

import static org.lwjgl.util.spvc.Spv.*;

import dev.kiln.pipeline.kinds.shader.spirv.Annotations;
import dev.kiln.pipeline.kinds.shader.spirv.Instruction;
import dev.kiln.pipeline.kinds.shader.spirv.Spirv;
import java.util.ArrayList;
import java.util.List;

/**
 * Where a value lies in a block: at {@code offset} plus the sum of the terms, in bytes.
 *
 * @param columnStride the bytes between the columns of the matrix that is here or inside
 * @param componentStride the bytes between the components of a vector, which are far apart in a row-major matrix
 */
record BlockAddress(int type, int offset, List<Term> terms, int columnStride, int componentStride) {
    /** An index that is known only at run time, and the bytes that one step of it moves. */
    record Term(int index, int stride) {}

    /** The whole of a block. */
    static BlockAddress of(int blockType) {
        return new BlockAddress(blockType, 0, List.of(), 0, Integer.BYTES);
    }

    /** The place that an access chain leads to from here. */
    BlockAddress follow(Spirv module, Instruction chain) {
        BlockAddress place = this;
        for (int i = 1; i < chain.operandCount(); i++) {
            Instruction index = module.get(chain.operand(i));
            place = index.is(SpvOpConstant) ? place.part(module, index.operand(0)) : place.partAt(module, index.id());
        }
        return place;
    }

    /** The place of a member, element, column or component. */
    BlockAddress part(Spirv module, int index) {
        int partType = module.types().part(type, index);
        if (!module.get(type).is(SpvOpTypeStruct)) {
            return new BlockAddress(partType, offset + index * stride(module), terms, columnStride, componentStride);
        }
        Annotations annotations = module.annotations();
        int matrixStride = annotations.memberValue(type, index, SpvDecorationMatrixStride);
        boolean rowMajor = matrixStride > 0 && annotations.memberHas(type, index, SpvDecorationRowMajor);
        return new BlockAddress(
                partType,
                offset + annotations.memberValue(type, index, SpvDecorationOffset),
                terms,
                rowMajor ? Integer.BYTES : matrixStride,
                rowMajor ? matrixStride : Integer.BYTES);
    }

    /** Whether the run-time part of the offset is always a multiple of 16. */
    boolean movesByVectors() {
        for (Term term : terms) {
            if (term.stride() % 16 != 0) {
                return false;
            }
        }
        return true;
    }

    private BlockAddress partAt(Spirv module, int index) {
        List<Term> more = new ArrayList<>(terms);
        more.add(new Term(index, stride(module)));
        return new BlockAddress(module.types().part(type, 0), offset, more, columnStride, componentStride);
    }

    private int stride(Spirv module) {
        return switch (module.get(type).opcode()) {
            case SpvOpTypeMatrix -> columnStride;
            case SpvOpTypeVector -> componentStride;
            default -> module.annotations().value(type, SpvDecorationArrayStride);
        };
    }
}
