package dev.kiln.pipeline.kinds.shader.gl;

import static org.lwjgl.util.spvc.Spv.SpvDecorationNoContraction;
import static org.lwjgl.util.spvc.Spv.SpvOpExtInst;
import static org.lwjgl.util.spvc.Spv.SpvOpImageGather;

import dev.kiln.pack.Target;
import dev.kiln.pack.shader.Binding;
import dev.kiln.pack.shader.DescriptorKind;
import dev.kiln.pack.shader.Stage;
import dev.kiln.pipeline.kinds.shader.reflect.Resource;
import dev.kiln.pipeline.kinds.shader.spirv.GlslFunction;
import dev.kiln.pipeline.kinds.shader.spirv.Instruction;
import dev.kiln.pipeline.kinds.shader.spirv.Spirv;
import java.util.List;
import java.util.Optional;

/**
 * GLSL 4.30 contains 3.30, and ESSL 3.20 contains 3.00, but for new keywords and built-ins, which no name in baked code
 * can be. Most stages gain nothing from the later version, so they take the earlier one's text under a new first line.
 * That halves their translations and validations, and glslang never has to build the later version's built-ins.
 */
public final class VersionPromotion {
    private VersionPromotion() {}

    /** The older target whose code will do for {@code target}: it must lower nothing that {@code target} has natively. */
    public static Optional<Target> sufficientFor(Spirv module, List<Resource> resources, Target target) {
        if (!Translator.hasCompute(target) || module.stage() == Stage.COMPUTE) {
            return Optional.empty();
        }
        for (Resource resource : resources) {
            Binding binding = resource.binding();
            if (binding.used() && (binding.kind() == DescriptorKind.STORAGE_BUFFER || binding.count() != 1)) {
                return Optional.empty();
            }
        }
        if (module.annotations().mayHave(SpvDecorationNoContraction)) {
            return Optional.empty();
        }
        for (Instruction each : module.codeWith(SpvOpImageGather, SpvOpExtInst)) {
            if (each.is(SpvOpImageGather)
                    || GlslFunction.calledBy(module, each).orElse(GlslFunction.COMMON) == GlslFunction.FMA) {
                return Optional.empty();
            }
        }
        Target older = target.isEs() ? Target.GLES30 : Target.GL33;
        return Polyfills.needed(module, older).isEmpty() ? Optional.of(older) : Optional.empty();
    }

    /** The older target's code under {@code target}'s {@code #version} line. */
    public static GlCode promote(GlCode code, Target target) {
        String version = "#version " + CrossCompiler.version(target) + (target.isEs() ? " es" : "");
        return new GlCode(
                version + code.text().substring(code.text().indexOf('\n')), code.resources(), code.plainUniforms());
    }
}
