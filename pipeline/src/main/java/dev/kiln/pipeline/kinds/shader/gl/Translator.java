package dev.kiln.pipeline.kinds.shader.gl;

import static org.lwjgl.util.spvc.Spv.*;

import dev.kiln.pack.Target;
import dev.kiln.pipeline.kinds.shader.spirv.Annotations;
import dev.kiln.pipeline.kinds.shader.spirv.OpenResults;
import dev.kiln.pipeline.kinds.shader.spirv.Resource;
import dev.kiln.pipeline.kinds.shader.spirv.Spirv;
import java.util.List;

/** Turns one module into GLSL for one target. */
public final class Translator {
    private final int[] words;
    private final List<Resource> resources;
    private final Target target;
    private final boolean storageBlocks;

    /** @param storageBlocks whether storage buffers stay blocks, rather than becoming textures */
    public Translator(int[] words, List<Resource> resources, Target target, boolean storageBlocks) {
        this.words = words;
        this.resources = resources;
        this.target = target;
        this.storageBlocks = storageBlocks;
    }

    /** Whether a target has compute stages, and with them storage blocks and images. */
    public static boolean hasCompute(Target target) {
        return target == Target.VULKAN || target == Target.GL43 || target == Target.GLES32;
    }

    /**
     * @param lineDirectives whether the GLSL names the source's lines, which only glslang understands
     * @throws UntranslatableException if spvc gives up, or asks for an extension
     */
    public GlCode translate(boolean lineDirectives) {
        Spirv module = new Spirv(words);
        Tidying.dropHints(module);
        Tidying.setNamesApart(module);
        OpenResults.pin(module);
        BlockLengths.freeze(module);
        if (!hasCompute(target)) {
            PreciseResults.lower(module, target);
        }
        if (target.isEs()) {
            NarrowResults.widen(module);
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
