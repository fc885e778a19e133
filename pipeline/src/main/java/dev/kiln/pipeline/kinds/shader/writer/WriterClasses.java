package dev.kiln.pipeline.kinds.shader.writer;

import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.PUBLIC;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.JavaFile;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import dev.kiln.pack.Target;
import dev.kiln.pack.shader.Binding;
import dev.kiln.pack.shader.Block;
import dev.kiln.pack.shader.Member;
import dev.kiln.pack.shader.Reflection;
import dev.kiln.pack.shader.Shader;
import dev.kiln.pack.shader.SpecializationConstant;
import dev.kiln.pipeline.baker.BakeContext;
import dev.kiln.pipeline.baker.JavaNames;
import dev.kiln.pipeline.baker.Settings;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Makes one class for a shader, with a nested writer for each block and constants for its other names. */
public final class WriterClasses {
    private final ClassName outer;
    private final IdentifierScope typeNames = new IdentifierScope();
    private final IdentifierScope constantNames = new IdentifierScope();
    private final Map<String, BoundBlock> blocks = new LinkedHashMap<>();
    private final Map<String, FieldSpec> constants = new LinkedHashMap<>();

    private WriterClasses(ClassName outer) {
        this.outer = outer;
    }

    /** Generates the class, unless it would be empty. {@link JavaNames#PACKAGE} must be set. */
    public static void generate(Shader shader, Settings settings, BakeContext context) {

        String name = settings.get(JavaNames.NAME).orElse(shader.name());
        ClassName outer = ClassName.get(settings.get(JavaNames.PACKAGE).orElseThrow(), JavaNames.type(name));
        WriterClasses classes = new WriterClasses(outer);
        for (String keyword : shader.keywords()) {
            classes.constant(JavaNames.constant(keyword), keyword, String.class, "$S", keyword, "A keyword.");
        }
        for (Shader variant : shader.variants()) {
            String suffix = String.join(" ", variant.enabledKeywords());
            boolean first = true;
            for (Target target : shader.targets()) {
                classes.add(variant.code(target).reflection(), first ? suffix : suffix + " " + target);
                first = false;
            }
        }
        if (!classes.blocks.isEmpty() || !classes.constants.isEmpty()) {
            context.generate(outer.canonicalName(), classes.source());
        }
    }

    private void add(Reflection reflection, String suffix) {
        for (Binding binding : reflection.bindings()) {
            if (binding.block().isPresent()) {
                add(new BoundBlock(binding.block().get(), binding.set(), binding.binding()), suffix);
            } else {
                String name = JavaNames.constant(binding.name());
                constant(
                        name + "_SET",
                        binding.name(),
                        int.class,
                        "$L",
                        binding.set(),
                        "The set of a " + binding.kind() + ".");
                constant(name + "_BINDING", binding.name(), int.class, "$L", binding.binding(), "Its binding.");
            }
        }
        reflection.pushConstants().ifPresent(block -> add(new BoundBlock(block, -1, -1), suffix));
        for (SpecializationConstant each : reflection.constants()) {
            if (!each.name().isEmpty()) {
                String name = JavaNames.constant(each.name()) + "_ID";
                constant(name, each.name(), int.class, "$L", each.id(), "The id of a specialisation constant.");
            }
        }
    }

    /** A block that a variant or target lays out in another way gets another writer, with their names added. */
    private void add(BoundBlock bound, String suffix) {
        String own = bound.block().name();
        for (Map.Entry<String, BoundBlock> earlier : blocks.entrySet()) {
            Optional<BoundBlock> merged = merge(earlier.getValue(), bound);
            if (merged.isPresent()) {
                earlier.setValue(merged.get());
                return;
            }
        }
        boolean taken = blocks.values().stream()
                .anyMatch(earlier -> earlier.block().name().equals(own));
        String name = JavaNames.type(taken ? own + " " + suffix : own);
        String owner = (own + " " + suffix).strip() + (bound.set() < 0 ? "" : " at binding " + bound.binding());
        blocks.put(typeNames.claim(name.equals(outer.simpleName()) ? name + "_" : name, owner), bound);
    }

    /** One block for both, if the members that they share lie at the same places. */
    private static Optional<BoundBlock> merge(BoundBlock first, BoundBlock second) {
        if (!first.block().name().equals(second.block().name())
                || first.set() != second.set()
                || first.binding() != second.binding()) {
            return Optional.empty();
        }
        List<Member> members = new ArrayList<>(first.block().members());
        for (Member member : second.block().members()) {
            Optional<Member> namesake = first.block().member(member.name());
            if (namesake.isEmpty()) {
                members.add(member);
            } else if (!namesake.get().equals(member)) {
                return Optional.empty();
            }
        }
        int size = Math.max(first.block().size(), second.block().size());
        return Optional.of(
                new BoundBlock(new Block(first.block().name(), size, members), first.set(), first.binding()));
    }

    private void constant(String name, String owner, Class<?> type, String format, Object value, String doc) {
        constants.putIfAbsent(
                constantNames.claim(name, owner),
                FieldSpec.builder(type, name, PUBLIC, STATIC, FINAL)
                        .addJavadoc("$L", doc)
                        .initializer(format, value)
                        .build());
    }

    private String source() {
        TypeSpec.Builder type = TypeSpec.classBuilder(outer)
                .addModifiers(PUBLIC, FINAL)
                .addJavadoc("The blocks and names of one shader stage.")
                .addFields(constants.values())
                .addMethod(MethodSpec.constructorBuilder().addModifiers(PRIVATE).build());
        blocks.forEach((name, bound) -> type.addType(BlockWriter.of(outer.nestedClass(name), bound)));
        return JavaFile.builder(outer.packageName(), type.build())
                .indent("    ")
                .build()
                .toString();
    }
}
