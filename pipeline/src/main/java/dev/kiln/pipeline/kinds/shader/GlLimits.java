package dev.kiln.pipeline.kinds.shader;

import dev.kiln.pack.Target;
import dev.kiln.pack.shader.Binding;
import dev.kiln.pack.shader.DescriptorKind;
import dev.kiln.pack.shader.GlResource;
import dev.kiln.pack.shader.PlainUniforms;
import dev.kiln.pack.shader.Reflection;
import dev.kiln.pack.shader.Stage;
import dev.kiln.pack.shader.Variable;
import dev.kiln.pipeline.baker.Location;
import dev.kiln.pipeline.kinds.shader.compile.StageDiagnostics;
import java.util.BitSet;
import java.util.List;

/**
 * Checks the resources that a stage uses against GL's limits. Past the specification's minimum some devices will not link it, which is a
 * warning; past what desktop drivers commonly have, it is an error.
 */
final class GlLimits {
    private final Target target;
    private final Location where;
    private final StageDiagnostics diagnostics;

    GlLimits(Target target, Location where, StageDiagnostics diagnostics) {
        this.target = target;
        this.where = where;
        this.diagnostics = diagnostics;
    }

    void check(BakedVariant form) {
        Reflection reflection = form.reflection();
        boolean vertex = reflection.stage() == Stage.VERTEX;
        boolean es2 = target == Target.GLES20;
        if (vertex) {
            check("vertex input locations", highest(reflection.inputs()), es2 ? 8 : 16, 16);
        } else {
            check("output locations", highest(reflection.outputs()), target.isEs() ? 4 : 8, 8);
        }
        check("varyings", distinct(vertex ? reflection.outputs() : reflection.inputs()), es2 ? 8 : 15, 31);

        int textures = 0;
        int blocks = 0;
        for (GlResource resource : form.lowered().resources()) {
            boolean texture =
                    resource.kind() == GlResource.Kind.TEXTURE || resource.kind() == GlResource.Kind.STORAGE_TEXTURE;
            textures += texture ? resource.count() : 0;
            blocks += resource.kind() == GlResource.Kind.UNIFORM_BLOCK ? resource.count() : 0;
        }
        check("textures", textures, es2 ? 8 : 16, 32);
        check("uniform blocks", blocks, 12, 14);
        if (es2) {
            reflection
                    .bindings()
                    .forEach(binding -> checkOneSampler(binding, form.code().resources()));
        }

        int vectors = 0;
        for (PlainUniforms uniforms : form.code().plainUniforms()) {
            vectors += uniforms.vectors();
        }
        check("uniform vectors", vectors, es2 ? (vertex ? 128 : 16) : 224, 1024);
        for (Binding binding : reflection.bindings()) {
            if (!es2 && binding.used() && binding.kind() == DescriptorKind.UNIFORM_BUFFER) {
                check("bytes in a uniform block", binding.block().orElseThrow().size(), 16_384, 65_536);
            }
        }
    }

    /** ES 2.0 has no sampler objects: filtering is part of the texture, so an image can have only one sampler. */
    private void checkOneSampler(Binding image, List<GlResource> resources) {
        long samplers = resources.stream()
                .filter(resource -> resource.set() == image.set() && resource.binding() == image.binding())
                .count();
        if (image.used() && samplers > 1) {
            diagnostics.error(
                    where,
                    target + " has no way to read '" + image.name() + "' through two samplers",
                    "use one, " + UnsupportedReport.remedy(List.of(target)));
        }
    }

    private void check(String what, int used, int promised, int common) {
        if (used > promised) {
            String problem = "this stage uses " + used + " " + what + ", and " + target + " promises only " + promised;
            String remedy = "use fewer, " + UnsupportedReport.remedy(List.of(target));
            if (used > common) {
                diagnostics.error(where, problem, remedy);
            } else {
                diagnostics.warn(where, problem + ", so the weakest devices will refuse it", remedy);
            }
        }
    }

    private static int highest(List<Variable> variables) {
        return variables.isEmpty() ? 0 : variables.get(variables.size() - 1).location() + 1;
    }

    private static int distinct(List<Variable> variables) {
        BitSet locations = new BitSet();
        for (Variable variable : variables) {
            locations.set(variable.location());
        }
        return locations.cardinality();
    }
}
