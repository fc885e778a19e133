package dev.kiln.pipeline.kinds.shader.gl;

import static org.lwjgl.util.spvc.Spv.*;

import dev.kiln.pack.Target;
import dev.kiln.pipeline.kinds.shader.gl.block.BlockLengths;
import dev.kiln.pipeline.kinds.shader.gl.essl100.Essl100;
import dev.kiln.pipeline.kinds.shader.gl.lower.BuiltIns;
import dev.kiln.pipeline.kinds.shader.gl.lower.Gathers;
import dev.kiln.pipeline.kinds.shader.gl.lower.Interfaces;
import dev.kiln.pipeline.kinds.shader.gl.lower.PreciseResults;
import dev.kiln.pipeline.kinds.shader.gl.lower.PrecisionWidening;
import dev.kiln.pipeline.kinds.shader.gl.lower.Switches;
import dev.kiln.pipeline.kinds.shader.gl.lower.TextureArrays;
import dev.kiln.pipeline.kinds.shader.reflect.Resource;
import dev.kiln.pipeline.kinds.shader.spirv.Annotations;
import dev.kiln.pipeline.kinds.shader.spirv.Spirv;
import dev.kiln.pipeline.kinds.shader.spirv.UndefinedResults;
import java.util.List;

/** Turns one module into GLSL, for any GL target. */
public final class Translator {
    /** The module after the passes that all targets share. Each translation lowers a copy. */
    private final Spirv common;

    private final List<Resource> resources;

    public Translator(Spirv module, List<Resource> resources) {
        this.resources = resources;
        common = new Spirv(module);
        Sanitizer.dropHints(common);
        Sanitizer.suffixNames(common);
        UndefinedResults.define(common);
        BlockLengths.freeze(common);
    }

    /** Whether a target has compute stages, and with them storage blocks and images. */
    public static boolean hasCompute(Target target) {
        return target == Target.VULKAN || target == Target.GL43 || target == Target.GLES32;
    }

    /**
     * @param storageBlocks whether storage buffers stay blocks, rather than becoming textures
     * @param lineDirectives whether the GLSL names the source's lines, which only glslang understands
     * @throws UntranslatableException if spvc gives up, or asks for an extension
     */
    public GlCode translate(Target target, boolean storageBlocks, boolean lineDirectives) {
        Spirv module = new Spirv(common);
        if (!hasCompute(target)) {
            PreciseResults.lower(module, target);
        }
        if (target.isEs()) {
            PrecisionWidening.widen(module);
        }
        Interfaces.lower(module, target);
        BuiltIns.lower(module, target);
        GlBindings bindings = new GlBindings(module, target, storageBlocks);
        bindings.lower(resources);
        if (!hasCompute(target)) {
            Gathers.lower(module);
            TextureArrays.lower(module);
        }
        if (target == Target.GLES20) {
            Essl100.lower(module);
        } else {
            Switches.lowerThoseThatContinue(module);
        }
        Annotations annotations = module.annotations();
        module.removeUnusedGlobals(global -> Interfaces.isVertexOutput(module, global)
                || annotations.value(global.id(), SpvDecorationBuiltIn) == SpvBuiltInWorkgroupSize);
        try (CrossCompiler spvc =
                new CrossCompiler(module.words(lineDirectives ? Spirv.Debug.ALL : Spirv.Debug.NAMES))) {
            bindings.combineSamplers(spvc);
            String glsl = Polyfills.addTo(spvc.compile(target, lineDirectives), module, target);
            return new GlCode(BuiltIns.obeySampleMask(glsl, module), bindings.resources(), bindings.plainUniforms());
        }
    }
}
