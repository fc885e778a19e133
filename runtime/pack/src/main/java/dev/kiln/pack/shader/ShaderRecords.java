package dev.kiln.pack.shader;

import static dev.kiln.pack.internal.layout.ShaderLayout.*;

import dev.kiln.pack.internal.cursor.Struct;
import dev.kiln.pack.internal.cursor.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** Reads and checks the records of a shader's payload. */
final class ShaderRecords {
    private ShaderRecords() {}

    /** A table as a list that reads in place. Each record is read once here, so that damage shows at once. */
    static <T> List<T> read(Struct owner, int field, int recordSize, Function<Struct, T> reader) {
        List<T> rows = table(owner, field, recordSize, MAX_ROWS).list(reader);
        rows.forEach(checked -> {});
        return rows;
    }

    static Reflection reflection(Struct row, Stage stage) {
        checkMembersFit(row);
        return new Reflection(
                stage,
                read(row, REFLECTION_BINDINGS, BINDING_SIZE, binding -> binding(binding, stage)),
                block(row, REFLECTION_PUSH_CONSTANTS),
                read(row, REFLECTION_INPUTS, VARIABLE_SIZE, ShaderRecords::variable),
                read(row, REFLECTION_OUTPUTS, VARIABLE_SIZE, ShaderRecords::variable),
                read(row, REFLECTION_CONSTANTS, CONSTANT_SIZE, ShaderRecords::constant),
                read(row, REFLECTION_CAPABILITIES, Integer.BYTES, capability -> capability.i32(0)),
                new Reflection.WorkgroupSize(
                        row.i32(REFLECTION_WORKGROUP_X),
                        row.i32(REFLECTION_WORKGROUP_Y),
                        row.i32(REFLECTION_WORKGROUP_Z)));
    }

    /** If blocks could share a table of members, a small damaged payload could describe millions of them. */
    private static void checkMembersFit(Struct reflection) {
        long members = 0;
        Table bindings = table(reflection, REFLECTION_BINDINGS, BINDING_SIZE, MAX_ROWS);
        for (int binding = 0; binding < bindings.count(); binding++) {
            Table blocks = table(bindings.get(binding), BINDING_BLOCK, BLOCK_SIZE, 1);
            if (blocks.count() > 0) {
                members += blocks.get(0).table(BLOCK_MEMBERS, MEMBER_SIZE).count();
            }
        }
        if (members * MEMBER_SIZE > reflection.entry().size()) {
            throw reflection.damaged("the " + members + " members of its blocks overlap");
        }
    }

    static GlResource resource(Struct row, Reflection reflection) {
        GlResource resource = new GlResource(
                row.choice(RESOURCE_KIND, GlResource.Kind.values()),
                row.name(NAME),
                row.i32(RESOURCE_SET),
                row.i32(RESOURCE_BINDING),
                row.i32(RESOURCE_SAMPLER_SET, "a sampler's set", -1, MAX_SET),
                row.i32(RESOURCE_SAMPLER_BINDING),
                row.i32(RESOURCE_SAMPLER_ELEMENT, "a sampler's element", 0, MAX_SLOTS),
                row.i32(RESOURCE_SLOT, "a slot", 0, MAX_SLOTS),
                row.i32(RESOURCE_COUNT, "a count of slots", 1, MAX_SLOTS));
        if (resource.samplerSet() >= 0
                && used(row, reflection, resource.samplerSet(), resource.samplerBinding())
                                .count()
                        <= resource.samplerElement()) {
            throw row.damaged("'" + resource.name() + "' has a sampler past the end of its array");
        }
        if (used(row, reflection, resource.set(), resource.binding()).count() < resource.count()) {
            throw row.damaged("'" + resource.name() + "' has more slots than its binding has descriptors");
        }
        return resource;
    }

    static PlainUniforms plainUniforms(Struct row, Reflection reflection) {
        int set = row.i32(PLAIN_SET, "a set", -1, MAX_SET);
        int binding = row.i32(PLAIN_BINDING);
        Block block = (set < 0
                        ? reflection.pushConstants()
                        : used(row, reflection, set, binding).block())
                .orElseThrow(() -> row.damaged("plain uniforms belong to no block"));
        int offset = row.i32(PLAIN_OFFSET, "the offset of plain uniforms", 0, block.size());
        int most = Math.min(MAX_PLAIN_VECTORS, (block.size() - offset + 15) / 16);
        int vectors = row.i32(PLAIN_VECTORS, "the length of plain uniforms", 1, most);
        int last = Math.min(block.size(), offset + 16 * vectors) - Integer.BYTES;
        List<Integer> integers = table(row, PLAIN_INTEGERS, Integer.BYTES, 4 * vectors)
                .list(integer -> integer.i32(0, "an integer's offset", offset, last));
        if (offset % 16 != 0 || integers.stream().anyMatch(integer -> integer % Integer.BYTES != 0)) {
            throw row.damaged("plain uniforms are misaligned");
        }
        return new PlainUniforms(row.name(NAME), set, binding, offset, vectors, integers);
    }

    static Binding used(Struct row, Reflection reflection, int set, int number) {
        for (Binding binding : reflection.bindings()) {
            if (binding.set() == set && binding.binding() == number && binding.used()) {
                return binding;
            }
        }
        throw row.damaged("GLSL names set " + set + ", binding " + number + ", which the stage does not use");
    }

    private static Binding binding(Struct row, Stage stage) {
        int flags = row.u8(BINDING_FLAGS);
        DescriptorKind kind = row.choice(BINDING_KIND, DescriptorKind.values());
        Optional<Block> block = block(row, BINDING_BLOCK);
        if (block.isPresent() != (kind == DescriptorKind.UNIFORM_BUFFER || kind == DescriptorKind.STORAGE_BUFFER)) {
            throw row.damaged("a " + kind + (block.isPresent() ? " has a block" : " has no block"));
        }
        int format = flags >> FORMAT_SHIFT;
        if (format >= StorageFormat.values().length) {
            throw row.damaged("a " + kind + " has the format " + format);
        }
        return new Binding(
                row.name(NAME),
                row.i32(BINDING_SET, "a set", 0, MAX_SET),
                row.i32(BINDING_NUMBER, "a binding", 0, MAX_BINDING),
                kind,
                row.i32(BINDING_COUNT, "a count of descriptors", 0, MAX_DESCRIPTORS),
                (flags & FLAG_USED) != 0 ? Set.of(stage) : Set.of(),
                (flags & FLAG_WRITTEN) != 0,
                block,
                row.choice(BINDING_SHAPE, ImageShape.values()),
                row.choice(BINDING_TEXEL, Scalar.values()),
                (flags & FLAG_SHADOW) != 0,
                (flags & FLAG_MEETS_SAMPLER) != 0,
                StorageFormat.values()[format]);
    }

    private static Optional<Block> block(Struct owner, int field) {
        Table blocks = table(owner, field, BLOCK_SIZE, 1);
        if (blocks.count() == 0) {
            return Optional.empty();
        }
        Struct row = blocks.get(0);
        return Optional.of(new Block(
                row.name(NAME),
                row.i32(BLOCK_BYTES, "a block's size", 0, MAX_BLOCK_BYTES),
                members(table(row, BLOCK_MEMBERS, MEMBER_SIZE, MAX_ROWS), 0, 0)));
    }

    /** The members at {@code depth} from row {@code first} up to the end of the struct that holds them. */
    private static List<Member> members(Table rows, int first, int depth) {
        List<Member> members = new ArrayList<>();
        for (int i = first; i < rows.count() && rows.u8(i, MEMBER_DEPTH) >= depth; i++) {
            Struct row = rows.get(i);
            if (row.u8(MEMBER_DEPTH) == depth) {
                members.add(new Member(
                        row.name(NAME),
                        type(row),
                        row.i32(MEMBER_OFFSET, "a member's offset", 0, MAX_BLOCK_BYTES),
                        row.i32(MEMBER_BYTES, "a member's size", 0, MAX_BLOCK_BYTES),
                        row.i32(MEMBER_ARRAY_LENGTH, "an array's length", Member.RUN_TIME_LENGTH, MAX_BLOCK_BYTES),
                        row.i32(MEMBER_ARRAY_STRIDE, "an array's stride", 0, MAX_BLOCK_BYTES),
                        row.i32(MEMBER_MATRIX_STRIDE, "a matrix's stride", 0, MAX_BLOCK_BYTES),
                        row.flag(MEMBER_ROW_MAJOR),
                        members(rows, i + 1, depth + 1)));
            }
        }
        return List.copyOf(members);
    }

    private static Variable variable(Struct row) {
        return new Variable(
                row.name(NAME),
                type(row),
                row.u16(VARIABLE_LOCATION),
                row.u8(VARIABLE_COMPONENT),
                row.choice(VARIABLE_INTERPOLATION, Variable.Interpolation.values()));
    }

    private static SpecializationConstant constant(Struct row) {
        return new SpecializationConstant(
                row.name(NAME),
                row.i32(CONSTANT_ID),
                type(row).scalar(),
                row.i64(CONSTANT_DEFAULT),
                row.flag(CONSTANT_SIZES_BLOCK));
    }

    private static DataType type(Struct row) {
        int rows = row.u8(TYPE_ROWS);
        int columns = row.u8(TYPE_COLUMNS);
        if (rows < 1 || rows > 4 || columns < 1 || columns > 4) {
            throw row.damaged("a type has " + rows + " rows and " + columns + " columns");
        }
        return new DataType(row.choice(TYPE_SCALAR, Scalar.values()), rows, columns);
    }

    private static Table table(Struct owner, int field, int recordSize, int most) {
        Table table = owner.table(field, recordSize);
        if (table.count() > most) {
            throw owner.damaged("a table has " + table.count() + " records and may have " + most);
        }
        return table;
    }
}
