package dev.kiln.pipeline.kinds.shader.reflect;

import static org.lwjgl.util.spvc.Spv.*;

import dev.kiln.pack.internal.layout.ShaderLayout;
import dev.kiln.pack.shader.Block;
import dev.kiln.pack.shader.DataType;
import dev.kiln.pack.shader.Member;
import dev.kiln.pack.shader.Scalar;
import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.kinds.shader.spirv.Annotations;
import dev.kiln.pipeline.kinds.shader.spirv.Spirv;
import dev.kiln.pipeline.kinds.shader.spirv.Types;
import java.util.ArrayList;
import java.util.List;

/** Reflects the layout of a block. */
public final class BlockReflector {
    private static final int MAX_DEPTH = 32;

    private final Spirv module;
    private final String name;
    private int memberCount;

    private BlockReflector(Spirv module, String name) {
        this.module = module;
        this.name = name;
    }

    /** The block whose type is {@code struct}. */
    public static Block of(Spirv module, int struct) {
        String name = module.annotations().name(struct);
        List<Member> members = new BlockReflector(module, name).members(struct, 0);
        return new Block(name, end(members), members);
    }

    /** Whether every GL target that has uniform blocks can declare this one as it is. */
    public static boolean isPlainStd140(Spirv module, int variable) {
        Types types = module.types();
        int struct = types.withoutArrays(types.pointee(module.get(variable)));
        return isStandard(of(module, struct).members(), true)
                && !types.contains(struct, part -> types.isArray(part.id()) && types.isArray(part.operand(0)));
    }

    /** Whether GLSL would give these members their offsets and strides under {@code std140}, or else {@code std430}. */
    public static boolean isStandard(List<Member> members, boolean std140) {
        int next = 0;
        for (Member member : members) {
            int alignment = alignment(member, std140);
            DataType type = member.type();
            int size = type.scalar().size() * type.rows();
            if (type.scalar() == Scalar.STRUCT) {
                size = roundUp(end(member.members()), alignment);
            } else if (type.columns() > 1) {
                size = alignment * (member.rowMajor() ? type.rows() : type.columns());
            }
            if (member.offset() != roundUp(next, alignment)
                    || member.arrayLength() != 0 && member.arrayStride() != roundUp(size, alignment)
                    || type.columns() > 1 && member.matrixStride() != alignment
                    || !isStandard(member.members(), std140)) {
                return false;
            }
            next = member.offset() + (member.arrayLength() == 0 ? size : member.size());
        }
        return true;
    }

    private static int alignment(Member member, boolean std140) {
        DataType type = member.type();
        int components = member.rowMajor() ? type.columns() : type.rows();
        int alignment = type.scalar().size() * (components == 3 ? 4 : components);
        for (Member inner : member.members()) {
            alignment = Math.max(alignment, alignment(inner, std140));
        }
        boolean aggregate = member.arrayLength() != 0 || type.columns() > 1 || type.scalar() == Scalar.STRUCT;
        return std140 && aggregate ? Math.max(16, alignment) : alignment;
    }

    private List<Member> members(int struct, int depth) {
        List<Member> members = new ArrayList<>();
        for (int i = 0; i < module.types().partCount(struct); i++) {
            if (++memberCount > ShaderLayout.MAX_ROWS || depth > MAX_DEPTH) {
                throw new BakeException(
                        "block '" + name + "' has more than " + ShaderLayout.MAX_ROWS + " members or " + MAX_DEPTH
                                + " levels of structs",
                        "use arrays, or split it");
            }
            members.add(member(struct, i, depth));
        }
        return List.copyOf(members);
    }

    private Member member(int struct, int index, int depth) {
        Types types = module.types();
        Annotations annotations = module.annotations();
        int element = types.part(struct, index);
        boolean array = types.isArray(element);
        boolean runTime = module.get(element).is(SpvOpTypeRuntimeArray);
        long length = 1;
        int stride = 0;
        for (; types.isArray(element); element = types.part(element, 0)) {
            length = Math.min(Integer.MAX_VALUE, length * Math.max(0, types.partCount(element)));
            stride = annotations.value(element, SpvDecorationArrayStride);
        }
        DataType type = types.dataType(element);
        boolean matrix = type.columns() > 1;
        boolean rowMajor = matrix && annotations.memberHas(struct, index, SpvDecorationRowMajor);
        int matrixStride = matrix ? annotations.memberValue(struct, index, SpvDecorationMatrixStride) : 0;
        List<Member> members = type.scalar() == Scalar.STRUCT ? members(element, depth + 1) : List.of();
        long size = (long) type.scalar().size() * type.rows() + end(members);
        if (array) {
            size = length * stride;
        } else if (matrix) {
            size = (long) matrixStride * (rowMajor ? type.rows() : type.columns());
        }
        int offset = annotations.memberValue(struct, index, SpvDecorationOffset);
        if (offset < 0 || size < 0 || offset + size + stride > ShaderLayout.MAX_BLOCK_BYTES) {
            throw new BakeException(
                    "block '" + name + "' is larger than 1 GiB", "end it with an array of no stated length");
        }
        return new Member(
                annotations.memberName(struct, index),
                type,
                offset,
                (int) size,
                runTime ? Member.RUN_TIME_LENGTH : array ? (int) length : 0,
                stride,
                matrixStride,
                rowMajor,
                members);
    }

    private static int end(List<Member> members) {
        int end = 0;
        for (Member member : members) {
            end = Math.max(end, member.offset() + member.size());
        }
        return end;
    }

    private static int roundUp(int value, int alignment) {
        return (value + alignment - 1) & -alignment;
    }
}
