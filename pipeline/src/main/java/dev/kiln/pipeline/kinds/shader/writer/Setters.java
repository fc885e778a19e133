package dev.kiln.pipeline.kinds.shader.writer;

import static javax.lang.model.element.Modifier.PUBLIC;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import dev.kiln.pack.shader.DataType;
import dev.kiln.pack.shader.Member;
import dev.kiln.pack.shader.Scalar;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Makes the methods that write a scalar, vector or matrix member, or one element of an array of them. */
final class Setters {
    private static final List<String> COMPONENTS = List.of("x", "y", "z", "w");

    /** How Java holds a scalar: its type, the buffer's method, and the letter in JOML's names if it has such types. */
    private record Primitive(TypeName type, String put, String joml) {}

    private final ClassName writer;
    private final String method;
    private final Member member;
    private final DataType type;
    private final Primitive primitive;

    private Setters(ClassName writer, String method, Member member) {
        this.writer = writer;
        this.method = method;
        this.member = member;
        type = member.type();
        primitive = primitive(type.scalar());
    }

    static List<MethodSpec> of(ClassName writer, String method, Member member) {
        return new Setters(writer, method, member).all();
    }

    /** A method up to where {@code at} is the member's offset in the buffer. An array's takes an index first. */
    static MethodSpec.Builder start(String method, Member member) {
        MethodSpec.Builder builder =
                MethodSpec.methodBuilder(method).addModifiers(PUBLIC).addJavadoc("{@code $L}.", member);
        if (member.arrayLength() == 0) {
            return builder.addStatement("int at = base + $L", member.offset());
        }
        // Past the buffer's limit a write fails by itself; the bound of a run-time array only stops overflow.
        int length = member.arrayLength() > 0 ? member.arrayLength() : Integer.MAX_VALUE / member.arrayStride();
        return builder.addParameter(int.class, "index")
                .addStatement(
                        "int at = base + $L + $L * $T.checkIndex(index, $L)",
                        member.offset(),
                        member.arrayStride(),
                        Objects.class,
                        length);
    }

    private List<MethodSpec> all() {
        List<MethodSpec> methods = new ArrayList<>();
        if (type.columns() > 1) {
            methods.add(primitive.joml.isEmpty() ? matrixFromArray() : matrix());
            return methods;
        }
        methods.add(components(primitive.type, "$L"));
        if (type.scalar() == Scalar.UINT) {
            // SPIR-V keeps no trace of a block's bool.
            methods.add(components(TypeName.BOOLEAN, "$L ? 1 : 0"));
        }
        if (type.rows() > 1 && !primitive.joml.isEmpty()) {
            MethodSpec.Builder builder = start(method, member).addParameter(joml("Vector" + type.rows()), "value");
            for (int row = 0; row < type.rows(); row++) {
                put(builder, 0, row, "value.$L()", COMPONENTS.get(row));
            }
            methods.add(finish(builder));
        }
        return methods;
    }

    private MethodSpec components(TypeName parameterType, String format) {
        MethodSpec.Builder builder = start(method, member);
        for (int row = 0; row < type.rows(); row++) {
            String name = type.rows() == 1 ? "value" : COMPONENTS.get(row);
            put(builder.addParameter(parameterType, name), 0, row, format, name);
        }
        return finish(builder);
    }

    /** A shape that JOML lacks is taken from the upper left of a 4x4 matrix. */
    private MethodSpec matrix() {
        String shape = type.columns() == type.rows() ? "" + type.rows() : type.columns() + "x" + type.rows();
        boolean own = type.columns() == type.rows() || type.columns() == type.rows() + 1;
        MethodSpec.Builder builder = start(method, member).addParameter(joml("Matrix" + (own ? shape : "4")), "value");
        for (int column = 0; column < type.columns(); column++) {
            for (int row = 0; row < type.rows(); row++) {
                put(builder, column, row, "value.m$L()", "" + column + row);
            }
        }
        return finish(builder);
    }

    private MethodSpec matrixFromArray() {
        MethodSpec.Builder builder = start(method, member).addParameter(short[].class, "columns");
        for (int i = 0; i < type.columns() * type.rows(); i++) {
            put(builder, i / type.rows(), i % type.rows(), "columns[$L]", "" + i);
        }
        return finish(builder);
    }

    private void put(MethodSpec.Builder builder, int column, int row, String format, String argument) {
        int size = type.scalar().size();
        int offset = member.rowMajor()
                ? row * member.matrixStride() + column * size
                : column * member.matrixStride() + row * size;
        builder.addStatement(
                "buffer.$L(at$L, " + format + ")", primitive.put, offset == 0 ? "" : " + " + offset, argument);
    }

    private MethodSpec finish(MethodSpec.Builder builder) {
        return builder.returns(writer).addStatement("return this").build();
    }

    private ClassName joml(String shape) {
        return ClassName.get("org.joml", shape + primitive.joml + "c");
    }

    private static Primitive primitive(Scalar scalar) {
        return switch (scalar) {
            case FLOAT -> new Primitive(TypeName.FLOAT, "putFloat", "f");
            case DOUBLE -> new Primitive(TypeName.DOUBLE, "putDouble", "d");
            case INT, UINT, BOOL -> new Primitive(TypeName.INT, "putInt", "i");
            case INT8, UINT8 -> new Primitive(TypeName.BYTE, "put", "");
            case INT16, UINT16, FLOAT16 -> new Primitive(TypeName.SHORT, "putShort", "");
            case INT64, UINT64 -> new Primitive(TypeName.LONG, "putLong", "");
            case STRUCT -> throw new IllegalArgumentException("a struct has a writer of its own");
        };
    }
}
