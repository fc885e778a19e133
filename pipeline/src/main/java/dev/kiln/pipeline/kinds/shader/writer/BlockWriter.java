package dev.kiln.pipeline.kinds.shader.writer;

import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.PUBLIC;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import dev.kiln.pack.shader.Member;
import dev.kiln.pack.shader.Scalar;
import dev.kiln.pipeline.baker.JavaNames;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.Objects;

/**
 * Makes the writer of one block. It is a buffer and an offset, with a method for each member. A struct member has a
 * writer of its own, which is made once and moved to the element that is asked for, so writing allocates nothing.
 */
final class BlockWriter {
    private static final String SIZE_FOR = "sizeFor";

    private BlockWriter() {}

    static TypeSpec of(ClassName name, BoundBlock bound) {
        int size = bound.block().size();
        TypeSpec.Builder type = writer(name, bound.block().members())
                .addJavadoc("Writes the block {@code $L}.", bound.block().name());
        if (bound.set() >= 0) {
            type.addField(constant("SET", bound.set(), "The block's set."));
            type.addField(constant("BINDING", bound.binding(), "The block's binding."));
        }
        type.addField(constant("SIZE", size, "The block's bytes, less those of a run-time array."));
        type.addMethod(MethodSpec.constructorBuilder()
                        .addJavadoc("A writer with a zeroed direct buffer of {@link #SIZE} bytes.")
                        .addModifiers(PUBLIC)
                        .addStatement(
                                "this($T.allocateDirect(SIZE).order($T.LITTLE_ENDIAN))",
                                ByteBuffer.class,
                                ByteOrder.class)
                        .build())
                .addMethod(MethodSpec.constructorBuilder()
                        .addJavadoc("A writer of the block that starts at the buffer's position.")
                        .addModifiers(PUBLIC)
                        .addParameter(ByteBuffer.class, "buffer")
                        .addStatement("wrap(buffer, buffer.position())")
                        .build())
                .addMethod(wrap(name))
                .addMethod(MethodSpec.methodBuilder("buffer")
                        .addJavadoc("The buffer that is written to. Writing moves neither its position nor its limit.")
                        .addModifiers(PUBLIC)
                        .returns(ByteBuffer.class)
                        .addStatement("return buffer")
                        .build());
        bound.block().members().stream()
                .filter(member -> member.arrayLength() == Member.RUN_TIME_LENGTH)
                .findFirst()
                .ifPresent(array -> type.addMethod(sizeFor(array)));
        return type.build();
    }

    private static TypeSpec.Builder writer(ClassName name, List<Member> members) {
        TypeSpec.Builder type = TypeSpec.classBuilder(name)
                .addModifiers(PUBLIC, STATIC, FINAL)
                .addField(ByteBuffer.class, "buffer", PRIVATE)
                .addField(int.class, "base", PRIVATE);
        IdentifierScope names = new IdentifierScope();
        for (Member member : members) {
            String method = JavaNames.member(member.name());
            method = names.claim(method.equals(SIZE_FOR) ? method + "_" : method, member.name());
            if (member.arrayLength() > 0) {
                String length = names.claim(JavaNames.constant(member.name()) + "_LENGTH", member.name());
                type.addField(constant(length, member.arrayLength(), "The length of {@code " + member.name() + "}."));
            }
            if (member.type().scalar() == Scalar.STRUCT) {
                addStruct(type, name, method, member);
            } else {
                type.addMethods(Setters.of(name, method, member));
            }
        }
        return type;
    }

    private static void addStruct(TypeSpec.Builder owner, ClassName ownerName, String method, Member member) {
        // A nested class may not have the name of one around it.
        String simple = ownerName.simpleName() + JavaNames.type(member.name());
        ClassName name = ownerName.nestedClass(ownerName.simpleNames().contains(simple) ? simple + "_" : simple);
        String field = method + "Writer";
        owner.addType(writer(name, member.members())
                        .addJavadoc("Writes the struct in {@code $L}.", member.name())
                        .addMethod(MethodSpec.constructorBuilder()
                                .addModifiers(PRIVATE)
                                .build())
                        .build())
                .addField(FieldSpec.builder(name, field, PRIVATE, FINAL)
                        .initializer("new $T()", name)
                        .build())
                .addMethod(Setters.start(method, member)
                        .addJavadoc("\nThe writer that is returned is moved by the next call.")
                        .returns(name)
                        .addStatement("$L.buffer = buffer", field)
                        .addStatement("$L.base = at", field)
                        .addStatement("return $L", field)
                        .build());
    }

    private static MethodSpec wrap(ClassName name) {
        return MethodSpec.methodBuilder("wrap")
                .addJavadoc("Moves this writer to the block that starts at {@code offset} of a little-endian buffer.")
                .addModifiers(PUBLIC)
                .returns(name)
                .addParameter(ByteBuffer.class, "buffer")
                .addParameter(int.class, "offset")
                .beginControlFlow("if (buffer.order() != $T.LITTLE_ENDIAN)", ByteOrder.class)
                .addStatement(
                        "throw new $T($S)",
                        IllegalArgumentException.class,
                        "a GPU reads little-endian bytes; call order(ByteOrder.LITTLE_ENDIAN) on the buffer")
                .endControlFlow()
                .addStatement("this.base = $T.checkFromIndexSize(offset, SIZE, buffer.limit())", Objects.class)
                .addStatement("this.buffer = buffer")
                .addStatement("return this")
                .build();
    }

    private static MethodSpec sizeFor(Member array) {
        return MethodSpec.methodBuilder(SIZE_FOR)
                .addJavadoc("The block's bytes with {@code count} elements in {@code $L}.", array.name())
                .addModifiers(PUBLIC, STATIC)
                .returns(int.class)
                .addParameter(int.class, "count")
                .addStatement("return $T.toIntExact($L + $LL * count)", Math.class, array.offset(), array.arrayStride())
                .build();
    }

    private static FieldSpec constant(String name, int value, String doc) {
        return FieldSpec.builder(int.class, name, PUBLIC, STATIC, FINAL)
                .addJavadoc("$L", doc)
                .initializer("$L", value)
                .build();
    }
}
