package dev.kiln.pipeline.kinds.shader.gl.lower;

import static org.lwjgl.util.spvc.Spv.*;

import dev.kiln.pack.Target;
import dev.kiln.pack.shader.ShaderCode;
import dev.kiln.pipeline.kinds.shader.spirv.Instruction;
import dev.kiln.pipeline.kinds.shader.spirv.Rewriter;
import dev.kiln.pipeline.kinds.shader.spirv.Spirv;
import dev.kiln.pipeline.kinds.shader.spirv.Types;
import java.util.BitSet;

/** Gives built-in inputs their Vulkan meaning. Each becomes a global that {@code main} sets from GL's own. */
public final class BuiltIns {
    private static final String MASKED_MAIN = """
            void main()
            {
                gl_SampleMask[0] = -1;
                kiln_main();
                if (gl_NumSamples <= 1 && (gl_SampleMask[0] & 1) == 0) discard;
            }
            """;

    private BuiltIns() {}

    public static void lower(Spirv module, Target target) {
        BitSet used = module.usedIds();
        for (Instruction input : module.variables(SpvStorageClassInput)) {
            if (!used.get(input.id())) {
                continue;
            }
            switch (module.annotations().value(input.id(), SpvDecorationBuiltIn)) {
                case SpvBuiltInInstanceIndex ->
                    addUniform(module, input, "kiln_instanceIndex", ShaderCode.FIRST_INSTANCE_UNIFORM, target);
                case SpvBuiltInVertexIndex ->
                    addUniform(module, input, "kiln_vertexIndex", ShaderCode.BASE_VERTEX_UNIFORM, target);
                case SpvBuiltInPointCoord -> flip(module, input);
                case SpvBuiltInFragCoord -> widen(module, input, "kiln_fragCoord", target == Target.GLES20);
                case SpvBuiltInSampleId -> widen(module, input, "kiln_sampleId", target.isEs());
                case SpvBuiltInSamplePosition -> widen(module, input, "kiln_samplePosition", target.isEs());
                default -> {
                    // It means the same in GL.
                }
            }
        }
    }

    /** GL ignores the mask where a target has one sample, and Vulkan does not. SPIR-V cannot read the count, so this edits the GLSL. */
    public static String obeySampleMask(String glsl, Spirv module) {
        for (Instruction output : module.variables(SpvStorageClassOutput)) {
            if (module.annotations().value(output.id(), SpvDecorationBuiltIn) == SpvBuiltInSampleMask) {
                return glsl.replace("\nvoid main()", "\nvoid kiln_main()") + MASKED_MAIN;
            }
        }
        return glsl;
    }

    /** In ESSL an operation is as precise as its operands, so one that is {@code narrow} there gets a highp copy. */
    private static void widen(Spirv module, Instruction input, String name, boolean narrow) {
        if (narrow) {
            int own = setAside(module, input, name);
            Rewriter.atStartOfMain(module, out -> out.store(input.id(), out.load(own)));
        }
    }

    private static void addUniform(Spirv module, Instruction input, String name, String uniformName, Target target) {
        int type = module.types().pointee(input);
        int own = setAside(module, input, name);
        int uniform = module.addVariable(SpvStorageClassUniformConstant, type, uniformName);
        Rewriter.atStartOfMain(module, out -> {
            int base = out.load(uniform);
            out.store(input.id(), target == Target.GLES20 ? base : out.emit(SpvOpIAdd, type, out.load(own), base));
        });
    }

    private static void flip(Spirv module, Instruction input) {
        Types types = module.types();
        int own = setAside(module, input, "kiln_pointCoord");
        Rewriter.atStartOfMain(module, out -> {
            int x = out.load(out.part(own, 0));
            int y = out.emit(SpvOpFSub, types.floatType(), types.floatConstant(1), out.load(out.part(own, 1)));
            out.store(input.id(), out.emit(SpvOpCompositeConstruct, types.pointee(input), x, y));
        });
    }

    /** Makes {@code input} an ordinary global, and returns a new variable for the built-in that it was. */
    private static int setAside(Spirv module, Instruction input, String name) {
        int own = module.addVariable(SpvStorageClassInput, module.types().pointee(input), "");
        module.annotations()
                .decorate(own, SpvDecorationBuiltIn, module.annotations().value(input.id(), SpvDecorationBuiltIn));
        module.makePrivate(input);
        module.annotations().setName(input.id(), name);
        return own;
    }
}
