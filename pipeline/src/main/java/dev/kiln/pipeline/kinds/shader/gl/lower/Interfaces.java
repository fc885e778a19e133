package dev.kiln.pipeline.kinds.shader.gl.lower;

import static org.lwjgl.util.spvc.Spv.*;

import dev.kiln.pack.Target;
import dev.kiln.pack.shader.ShaderCode;
import dev.kiln.pack.shader.Stage;
import dev.kiln.pack.shader.Variable;
import dev.kiln.pipeline.kinds.shader.reflect.InterfacePart;
import dev.kiln.pipeline.kinds.shader.spirv.Annotations;
import dev.kiln.pipeline.kinds.shader.spirv.Instruction;
import dev.kiln.pipeline.kinds.shader.spirv.Rewriter;
import dev.kiln.pipeline.kinds.shader.spirv.Spirv;
import dev.kiln.pipeline.kinds.shader.spirv.Types;
import java.util.BitSet;
import java.util.List;

/**
 * Gives each location of the inputs and outputs a variable of its own, named by the location. GL matches varyings by
 * name and type, and its older versions take few composite types there. A composite becomes an ordinary global, which
 * {@code main} fills first or copies out last.
 */
public final class Interfaces {
    private final Spirv module;
    private final Annotations annotations;
    private final Types types;
    private final Target target;

    private Interfaces(Spirv module, Target target) {
        this.module = module;
        this.target = target;
        annotations = module.annotations();
        types = module.types();
    }

    public static void lower(Spirv module, Target target) {
        Interfaces interfaces = new Interfaces(module, target);
        BitSet used = module.usedIds();
        List<Instruction> variables = module.variables(SpvStorageClassInput);
        variables.addAll(module.variables(SpvStorageClassOutput));
        for (Instruction variable : variables) {
            if (used.get(variable.id()) || isVertexOutput(module, variable)) {
                interfaces.lower(variable);
            }
        }
    }

    /** These stay even if they are never written, since a fragment stage may declare them. */
    public static boolean isVertexOutput(Spirv module, Instruction global) {
        return module.stage() == Stage.VERTEX && global.is(SpvOpVariable) && global.operand(0) == SpvStorageClassOutput;
    }

    private void lower(Instruction variable) {
        List<InterfacePart> parts = InterfacePart.of(module, variable);
        if (parts.isEmpty()) {
            return;
        }
        boolean varying = InterfacePart.isVarying(module, variable);
        boolean output = variable.operand(0) == SpvStorageClassOutput;
        boolean relaxed = annotations.has(variable.id(), SpvDecorationRelaxedPrecision);
        int index = Math.max(0, annotations.value(variable.id(), SpvDecorationIndex));
        // gl_FragData is a vec4 whatever the source declares.
        boolean widened = target == Target.GLES20
                && output
                && !varying
                && parts.get(0).reflected().type().rows() < 4;
        // ES takes no variable index into a fragment output, not even for a component.
        boolean indexed = output && !varying && hasVariableIndex(variable);
        if (parts.get(0).path().isEmpty() && !widened && !indexed) {
            declare(variable.id(), parts.get(0).reflected(), varying, relaxed, index);
            return;
        }
        annotations.removeDecorations(types.withoutArrays(types.pointee(variable)));
        module.makePrivate(variable);
        for (InterfacePart part : parts) {
            int type = widened ? types.vector(types.floatType(), 4) : part.type();
            int own = module.addVariable(variable.operand(0), type, "");
            declare(own, part.reflected(), varying, relaxed, index);
            if (output) {
                Rewriter.atEndOfMain(module, out -> {
                    int value = out.load(pointer(out, variable, part));
                    out.store(own, widened ? widen(out, value, part, type) : value);
                });
            } else {
                Rewriter.atStartOfMain(module, out -> out.store(pointer(out, variable, part), out.load(own)));
            }
        }
    }

    private boolean hasVariableIndex(Instruction variable) {
        for (Instruction each : module.codeWith(SpvOpAccessChain)) {
            if (each.operand(0) == variable.id() && !module.get(each.operand(1)).is(SpvOpConstant)) {
                return true;
            }
        }
        return false;
    }

    private static int pointer(Rewriter out, Instruction variable, InterfacePart part) {
        int pointer = variable.id();
        for (int index : part.path()) {
            pointer = out.part(pointer, index);
        }
        return pointer;
    }

    private int widen(Rewriter out, int value, InterfacePart part, int vec4) {
        int[] components = new int[5 - part.reflected().type().rows()];
        components[0] = value;
        for (int i = 1; i < components.length; i++) {
            components[i] = types.floatConstant(i == components.length - 1 ? 1 : 0);
        }
        return out.emit(SpvOpCompositeConstruct, vec4, components);
    }

    private void declare(int id, Variable reflected, boolean varying, boolean relaxed, int index) {
        annotations.removeDecorations(id);
        if (relaxed) {
            annotations.decorate(id, SpvDecorationRelaxedPrecision);
        }
        int location = reflected.location();
        if (varying) {
            annotations.setName(id, reflected.varyingName());
            for (int decoration : decorations(reflected.interpolation())) {
                annotations.decorate(id, decoration);
            }
            return;
        }
        String prefix = module.stage() == Stage.VERTEX ? ShaderCode.ATTRIBUTE_PREFIX : "kiln_o";
        annotations.setName(id, prefix + location + (index == 0 ? "" : "i" + index));
        annotations.decorate(id, SpvDecorationLocation, location);
        if (index != 0) {
            annotations.decorate(id, SpvDecorationIndex, index);
        }
    }

    private static int[] decorations(Variable.Interpolation interpolation) {
        return switch (interpolation) {
            case SMOOTH -> new int[] {};
            case FLAT -> new int[] {SpvDecorationFlat};
            case NOPERSPECTIVE -> new int[] {SpvDecorationNoPerspective};
            case CENTROID -> new int[] {SpvDecorationCentroid};
            case NOPERSPECTIVE_CENTROID -> new int[] {SpvDecorationNoPerspective, SpvDecorationCentroid};
            case SAMPLE -> new int[] {SpvDecorationSample};
            case NOPERSPECTIVE_SAMPLE -> new int[] {SpvDecorationNoPerspective, SpvDecorationSample};
        };
    }
}
