package dev.kiln.pipeline.kinds.shader;

import static dev.kiln.pipeline.internal.json.Json.object;

import dev.kiln.pack.Kind;
import dev.kiln.pack.Pack;
import dev.kiln.pack.Target;
import dev.kiln.pack.shader.Binding;
import dev.kiln.pack.shader.Block;
import dev.kiln.pack.shader.GlResource;
import dev.kiln.pack.shader.Member;
import dev.kiln.pack.shader.PlainUniforms;
import dev.kiln.pack.shader.Reflection;
import dev.kiln.pack.shader.Shader;
import dev.kiln.pack.shader.ShaderCode;
import dev.kiln.pack.shader.SpecializationConstant;
import dev.kiln.pack.shader.Stage;
import dev.kiln.pack.shader.Variable;
import dev.kiln.pipeline.export.ExportedFiles;
import dev.kiln.pipeline.export.Exporter;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Shows a shader's reflection and writes its code. The first variant's reflection on the first target stands at the top;
 * another is shown only where it differs.
 */
public final class ShaderExporter implements Exporter<Shader> {
    /** For {@link java.util.ServiceLoader}. */
    public ShaderExporter() {}

    @Override
    public Kind<Shader> kind() {
        return Shader.KIND;
    }

    @Override
    public Map<String, @Nullable Object> describe(Shader shader, Pack pack) {
        Reflection first = shader.code(shader.targets().iterator().next()).reflection();
        Map<String, @Nullable Object> description =
                object("stage", shader.stage(), "targets", shader.targets(), "keywords", shader.keywords());
        description.putAll(reflection(first));
        description.put("variants", each(shader.variants(), variant -> variant(variant, first)));
        return description;
    }

    @Override
    public void extract(Shader shader, Pack pack, ExportedFiles files) throws IOException {
        List<Shader> variants = shader.variants();
        for (int number = 0; number < variants.size(); number++) {
            // A keyword from a stranger's pack has no place in a file name.
            String prefix = number == 0 ? "" : "variant" + number + "-";
            for (Target target : shader.targets()) {
                ShaderCode code = variants.get(number).code(target);
                Optional<ShaderCode> fragment = partner(variants.get(number), target, pack);
                files.write(prefix + target + (target == Target.VULKAN ? ".spv" : ".glsl"), linkable(code, fragment));
                if (hasLoweredForm(code)) {
                    files.write(
                            prefix + target + "-lowered.glsl", linkable(code.withoutVertexStorageBlocks(), fragment));
                }
            }
        }
    }

    /** The fragment stage of a vertex stage's stem, with the keywords that they share set alike. */
    private static Optional<ShaderCode> partner(Shader vertex, Target target, Pack pack) {
        return pack.find(StageFiles.sibling(vertex.name(), "frag"))
                .filter(entry -> vertex.stage() == Stage.VERTEX && entry.is(Shader.KIND))
                .map(entry -> entry.as(Shader.KIND))
                .filter(fragment -> fragment.targets().contains(target))
                .map(fragment -> fragment.variant(vertex.enabledKeywords().stream()
                                .filter(fragment.keywords()::contains)
                                .toArray(String[]::new))
                        .code(target));
    }

    private static ByteBuffer linkable(ShaderCode code, Optional<ShaderCode> fragment) {
        return fragment.map(code::bytesFor).orElseGet(code::bytes);
    }

    private static boolean hasLoweredForm(ShaderCode code) {
        return !code.withoutVertexStorageBlocks().glResources().equals(code.glResources());
    }

    private static Object variant(Shader variant, Reflection first) {
        Map<String, @Nullable Object> description = object("keywords", variant.enabledKeywords());
        for (Target target : variant.targets()) {
            ShaderCode code = variant.code(target);
            Map<String, @Nullable Object> form = code(code);
            if (hasLoweredForm(code)) {
                form.put("lowered", code(code.withoutVertexStorageBlocks()));
            }
            if (!code.reflection().equals(first)) {
                form.put("reflection", reflection(code.reflection()));
            }
            description.put(target.toString(), form);
        }
        return description;
    }

    private static Map<String, @Nullable Object> code(ShaderCode code) {
        Map<String, @Nullable Object> description = object("size", code.bytes().remaining());
        if (code.target() != Target.VULKAN) {
            description.put("resources", each(code.glResources(), ShaderExporter::resource));
            description.put("plainUniforms", each(code.plainUniforms(), ShaderExporter::plainUniforms));
        }
        return description;
    }

    private static Map<String, @Nullable Object> reflection(Reflection reflection) {
        List<Object> blocks = new ArrayList<>();
        for (Binding binding : reflection.bindings()) {
            binding.block()
                    .ifPresent(block -> blocks.add(block(
                            block,
                            object("kind", binding.kind(), "set", binding.set(), "binding", binding.binding()))));
        }
        reflection
                .pushConstants()
                .ifPresent(
                        block -> blocks.add(block(block, object("kind", "push-constants", "offset", block.start()))));
        Reflection.WorkgroupSize size = reflection.workgroupSize();
        return object(
                "bindings", each(reflection.bindings(), ShaderExporter::binding),
                "blocks", blocks,
                "inputs", each(reflection.inputs(), ShaderExporter::variable),
                "outputs", each(reflection.outputs(), ShaderExporter::variable),
                "constants", each(reflection.constants(), ShaderExporter::constant),
                "capabilities", reflection.capabilities(),
                "workgroupSize", size.x() == 0 ? null : List.of(size.x(), size.y(), size.z()));
    }

    private static Object block(Block block, Map<String, @Nullable Object> place) {
        Map<String, @Nullable Object> description = object("name", block.name(), "size", block.size());
        description.putAll(place);
        description.put("members", each(block.members(), ShaderExporter::member));
        return description;
    }

    private static Object member(Member member) {
        Map<String, @Nullable Object> description = object(
                "name",
                member.name(),
                "type",
                member.type().toString(),
                "offset",
                member.offset(),
                "size",
                member.size());
        if (member.arrayLength() != 0) {
            description.putAll(object("arrayLength", member.arrayLength(), "arrayStride", member.arrayStride()));
        }
        if (member.matrixStride() != 0) {
            description.putAll(object("matrixStride", member.matrixStride(), "rowMajor", member.rowMajor()));
        }
        if (!member.members().isEmpty()) {
            description.put("members", each(member.members(), ShaderExporter::member));
        }
        return description;
    }

    private static Object binding(Binding binding) {
        return object(
                "name", binding.name(),
                "set", binding.set(),
                "binding", binding.binding(),
                "kind", binding.kind(),
                "count", binding.count(),
                "used", binding.used(),
                "written", binding.written(),
                "shape", binding.shape(),
                "texel", binding.texel(),
                "shadow", binding.shadow());
    }

    private static Object variable(Variable variable) {
        return object(
                "name", variable.name(),
                "type", variable.type().toString(),
                "location", variable.location(),
                "component", variable.component(),
                "interpolation", variable.interpolation());
    }

    private static Object constant(SpecializationConstant constant) {
        return object(
                "name",
                constant.name(),
                "id",
                constant.id(),
                "type",
                constant.type(),
                "defaultBits",
                constant.defaultBits());
    }

    private static Object resource(GlResource resource) {
        return object(
                "name", resource.name(),
                "kind", resource.kind(),
                "set", resource.set(),
                "binding", resource.binding(),
                "samplerSet", resource.samplerSet(),
                "samplerBinding", resource.samplerBinding(),
                "samplerElement", resource.samplerElement(),
                "slot", resource.slot(),
                "count", resource.count());
    }

    private static Object plainUniforms(PlainUniforms uniforms) {
        return object(
                "name", uniforms.name(),
                "set", uniforms.set(),
                "binding", uniforms.binding(),
                "offset", uniforms.offset(),
                "vectors", uniforms.vectors(),
                "integerOffsets", uniforms.integerOffsets());
    }

    private static <T> List<Object> each(List<T> items, Function<T, Object> describe) {
        return items.stream().map(describe).toList();
    }
}
