package dev.kiln.pipeline.kinds.shader.gl.block;

import static org.lwjgl.util.spvc.Spv.*;

import dev.kiln.pack.Target;
import dev.kiln.pack.shader.DataType;
import dev.kiln.pack.shader.Member;
import dev.kiln.pack.shader.PlainUniforms;
import dev.kiln.pack.shader.Scalar;
import dev.kiln.pipeline.kinds.shader.reflect.BlockReflector;
import dev.kiln.pipeline.kinds.shader.spirv.Instruction;
import dev.kiln.pipeline.kinds.shader.spirv.Spirv;
import dev.kiln.pipeline.kinds.shader.spirv.Types;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Lowers a block to one array uniform. Uniforms are scarce, so it spans only the members that the stage reads. */
public final class PlainBlocks {
    private PlainBlocks() {}

    /** Returns how to upload the array, or nothing if the block is never read. */
    public static Optional<PlainUniforms> lower(
            Spirv module, int variable, String name, int set, int binding, Target target) {
        Types types = module.types();
        List<Member> members =
                BlockReflector.of(module, types.pointee(module.get(variable))).members();
        boolean[] read = new boolean[members.size()];
        for (Instruction each : module.codeWith(SpvOpAccessChain)) {
            if (each.operand(0) == variable) {
                read[types.value(each.operand(1))] = true;
            }
        }
        int start = Integer.MAX_VALUE;
        int end = 0;
        List<Integer> integers = new ArrayList<>();
        for (int i = 0; i < read.length; i++) {
            Member member = members.get(i);
            if (read[i]) {
                start = Math.min(start, member.offset() & -16);
                end = Math.max(end, member.offset() + member.size());
                if (target == Target.GLES20) {
                    addIntegers(member, 0, integers);
                }
            }
        }
        if (end == 0) {
            return Optional.empty();
        }
        int vectors = (end - start + 15) / 16;
        int vector = types.vector(BlockReads.wordType(types, target), 4);
        int array = module.addGlobal(SpvOpTypeArray, 0, vector, types.intConstant(vectors));
        int uniform = module.addVariable(SpvStorageClassUniformConstant, array, name);
        BlockReads.lower(module, variable, new VectorSource.Array(module, uniform, false, vector, start), target);
        return Optional.of(new PlainUniforms(name, set, binding, start, vectors, integers));
    }

    private static void addIntegers(Member member, int base, List<Integer> offsets) {
        DataType type = member.type();
        for (int element = 0; element < Math.max(1, member.arrayLength()); element++) {
            int offset = base + member.offset() + element * member.arrayStride();
            for (Member inner : member.members()) {
                addIntegers(inner, offset, offsets);
            }
            if (type.scalar() == Scalar.INT || type.scalar() == Scalar.UINT) {
                for (int row = 0; row < type.rows(); row++) {
                    offsets.add(offset + row * Integer.BYTES);
                }
            }
        }
    }
}
