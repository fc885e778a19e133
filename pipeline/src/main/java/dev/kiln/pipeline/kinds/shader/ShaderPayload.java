package dev.kiln.pipeline.kinds.shader;

import static dev.kiln.pack.internal.layout.ShaderLayout.*;

import dev.kiln.pack.Entry;
import dev.kiln.pack.Target;
import dev.kiln.pack.internal.cursor.Struct;
import dev.kiln.pack.internal.layout.Span;
import dev.kiln.pack.shader.Binding;
import dev.kiln.pack.shader.Block;
import dev.kiln.pack.shader.DataType;
import dev.kiln.pack.shader.GlResource;
import dev.kiln.pack.shader.Member;
import dev.kiln.pack.shader.PlainUniforms;
import dev.kiln.pack.shader.Reflection;
import dev.kiln.pack.shader.Shader;
import dev.kiln.pack.shader.SpecializationConstant;
import dev.kiln.pack.shader.Stage;
import dev.kiln.pack.shader.Variable;
import dev.kiln.pipeline.kinds.payload.PayloadWriter;
import dev.kiln.pipeline.kinds.payload.PayloadWriter.Row;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Writes a stage's payload. Equal code and equal reflections are stored once. */
final class ShaderPayload {
    private record Nested(Member member, int depth) {}

    private ShaderPayload() {}

    /** @param forms by variant, then by target */
    static ByteBuffer write(Stage stage, List<Target> targets, List<String> keywords, List<BakedVariant> forms) {
        int targetBits = 0;
        for (Target target : targets) {
            targetBits |= 1 << target.ordinal();
        }
        List<BakedVariant.Code> codes = new ArrayList<>();
        List<Reflection> reflections = new ArrayList<>();
        PayloadWriter payload = new PayloadWriter(SIZE, 8192);
        payload.root()
                .choice(STAGE, stage)
                .u8(TARGETS, targetBits)
                .table(KEYWORDS, Span.SIZE, keywords, (row, keyword) -> row.string(NAME, keyword))
                .table(FORMS, FORM_SIZE, forms, (row, form) -> row.u16(
                                FORM_CODE, indexIn(codes, form.code(), BakedVariant.Code::bytes))
                        .u16(FORM_LOWERED_CODE, indexIn(codes, form.lowered(), BakedVariant.Code::bytes))
                        .u16(FORM_REFLECTION, indexIn(reflections, form.reflection(), Reflection::capabilities)))
                .table(REFLECTIONS, REFLECTION_SIZE, reflections, ShaderPayload::reflection)
                .table(CODES, CODE_SIZE, codes, ShaderPayload::code);
        return payload.finish();
    }

    /** A payload as a game would see it. */
    static Shader view(String name, ByteBuffer payload) {
        return Entry.of(name, Shader.KIND, payload.duplicate()).as(Shader.KIND);
    }

    /** Whether all variants and targets of a payload have one reflection. */
    static boolean hasOneInterface(String name, ByteBuffer payload) {
        Struct root = Struct.root(Entry.of(name, Shader.KIND, payload.duplicate()), SIZE);
        return root.table(REFLECTIONS, REFLECTION_SIZE).count() == 1;
    }

    /** @param key is compared first, because the first call of a record's generated {@code equals} is slow */
    private static <T> int indexIn(List<T> distinct, T item, Function<T, Object> key) {
        for (int i = 0; i < distinct.size(); i++) {
            T other = distinct.get(i);
            if (other == item || key.apply(other).equals(key.apply(item)) && other.equals(item)) {
                return i;
            }
        }
        distinct.add(item);
        return distinct.size() - 1;
    }

    private static void code(Row row, BakedVariant.Code code) {
        row.bytes(CODE_BYTES, code.bytes())
                .table(CODE_RESOURCES, RESOURCE_SIZE, code.resources(), ShaderPayload::resource)
                .table(CODE_PLAIN_UNIFORMS, PLAIN_SIZE, code.plainUniforms(), ShaderPayload::plainUniforms);
    }

    private static void resource(Row row, GlResource resource) {
        row.string(NAME, resource.name())
                .i32(RESOURCE_SET, resource.set())
                .i32(RESOURCE_BINDING, resource.binding())
                .i32(RESOURCE_SAMPLER_SET, resource.samplerSet())
                .i32(RESOURCE_SAMPLER_BINDING, resource.samplerBinding())
                .i32(RESOURCE_SAMPLER_ELEMENT, resource.samplerElement())
                .i32(RESOURCE_SLOT, resource.slot())
                .i32(RESOURCE_COUNT, resource.count())
                .choice(RESOURCE_KIND, resource.kind());
    }

    private static void plainUniforms(Row row, PlainUniforms uniforms) {
        row.string(NAME, uniforms.name())
                .i32(PLAIN_SET, uniforms.set())
                .i32(PLAIN_BINDING, uniforms.binding())
                .i32(PLAIN_OFFSET, uniforms.offset())
                .i32(PLAIN_VECTORS, uniforms.vectors())
                .table(PLAIN_INTEGERS, Integer.BYTES, uniforms.integerOffsets(), ShaderPayload::integer);
    }

    private static void reflection(Row row, Reflection reflection) {
        block(row, REFLECTION_PUSH_CONSTANTS, reflection.pushConstants());
        row.table(REFLECTION_BINDINGS, BINDING_SIZE, reflection.bindings(), ShaderPayload::binding)
                .table(REFLECTION_INPUTS, VARIABLE_SIZE, reflection.inputs(), ShaderPayload::variable)
                .table(REFLECTION_OUTPUTS, VARIABLE_SIZE, reflection.outputs(), ShaderPayload::variable)
                .table(REFLECTION_CONSTANTS, CONSTANT_SIZE, reflection.constants(), ShaderPayload::constant)
                .table(REFLECTION_CAPABILITIES, Integer.BYTES, reflection.capabilities(), ShaderPayload::integer)
                .i32(REFLECTION_WORKGROUP_X, reflection.workgroupSize().x())
                .i32(REFLECTION_WORKGROUP_Y, reflection.workgroupSize().y())
                .i32(REFLECTION_WORKGROUP_Z, reflection.workgroupSize().z());
    }

    private static void binding(Row row, Binding binding) {
        block(row, BINDING_BLOCK, binding.block());
        int flags = (binding.used() ? FLAG_USED : 0)
                | (binding.written() ? FLAG_WRITTEN : 0)
                | (binding.shadow() ? FLAG_SHADOW : 0)
                | (binding.meetsSampler() ? FLAG_MEETS_SAMPLER : 0)
                | binding.format().ordinal() << FORMAT_SHIFT;
        row.string(NAME, binding.name())
                .i32(BINDING_SET, binding.set())
                .i32(BINDING_NUMBER, binding.binding())
                .i32(BINDING_COUNT, binding.count())
                .choice(BINDING_KIND, binding.kind())
                .choice(BINDING_SHAPE, binding.shape())
                .choice(BINDING_TEXEL, binding.texel())
                .u8(BINDING_FLAGS, flags);
    }

    private static void block(Row owner, int field, Optional<Block> block) {
        owner.table(field, BLOCK_SIZE, block.isPresent() ? List.of(block.get()) : List.<Block>of(), (row, each) -> {
            List<Nested> members = new ArrayList<>();
            flatten(each.members(), 0, members);
            row.string(NAME, each.name())
                    .i32(BLOCK_BYTES, each.size())
                    .table(BLOCK_MEMBERS, MEMBER_SIZE, members, ShaderPayload::member);
        });
    }

    private static void flatten(List<Member> members, int depth, List<Nested> all) {
        for (Member member : members) {
            all.add(new Nested(member, depth));
            flatten(member.members(), depth + 1, all);
        }
    }

    private static void member(Row row, Nested nested) {
        Member member = nested.member;
        typed(row, member.name(), member.type())
                .u8(MEMBER_DEPTH, nested.depth)
                .i32(MEMBER_OFFSET, member.offset())
                .i32(MEMBER_BYTES, member.size())
                .i32(MEMBER_ARRAY_LENGTH, member.arrayLength())
                .i32(MEMBER_ARRAY_STRIDE, member.arrayStride())
                .i32(MEMBER_MATRIX_STRIDE, member.matrixStride())
                .flag(MEMBER_ROW_MAJOR, member.rowMajor());
    }

    private static void variable(Row row, Variable variable) {
        typed(row, variable.name(), variable.type())
                .choice(VARIABLE_INTERPOLATION, variable.interpolation())
                .u16(VARIABLE_LOCATION, variable.location())
                .u8(VARIABLE_COMPONENT, variable.component());
    }

    private static void constant(Row row, SpecializationConstant constant) {
        typed(row, constant.name(), new DataType(constant.type(), 1, 1))
                .flag(CONSTANT_SIZES_BLOCK, constant.sizesBlock())
                .i32(CONSTANT_ID, constant.id())
                .i64(CONSTANT_DEFAULT, constant.defaultBits());
    }

    private static void integer(Row row, Integer value) {
        row.i32(0, value);
    }

    private static Row typed(Row row, String name, DataType type) {
        return row.string(NAME, name)
                .choice(TYPE_SCALAR, type.scalar())
                .u8(TYPE_ROWS, type.rows())
                .u8(TYPE_COLUMNS, type.columns());
    }
}
