package dev.kiln.pipeline.kinds.shader.reflect;

import static org.lwjgl.util.spvc.Spv.*;

import dev.kiln.pack.internal.layout.ShaderLayout;
import dev.kiln.pack.shader.DataType;
import dev.kiln.pack.shader.Scalar;
import dev.kiln.pack.shader.Stage;
import dev.kiln.pack.shader.Variable;
import dev.kiln.pack.shader.Variable.Interpolation;
import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.kinds.shader.spirv.Annotations;
import dev.kiln.pipeline.kinds.shader.spirv.Instruction;
import dev.kiln.pipeline.kinds.shader.spirv.Spirv;
import dev.kiln.pipeline.kinds.shader.spirv.Types;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;

/**
 * One scalar or vector of an input or output.
 *
 * @param path the indices that lead to it from its variable
 */
public record InterfacePart(Variable reflected, int type, List<Integer> path) {
    /** The parts of an input or output, in order; none if it is a built-in. */
    public static List<InterfacePart> of(Spirv module, Instruction variable) {
        Annotations annotations = module.annotations();
        int type = module.types().pointee(variable);
        int id = variable.id();
        if (annotations.has(id, SpvDecorationBuiltIn) || annotations.memberHas(type, 0, SpvDecorationBuiltIn)) {
            return List.of();
        }
        // An input that is read for each vertex has an outer array that takes no locations.
        int perVertex =
                annotations.has(id, SpvDecorationPerVertexKHR) ? module.types().part(type, 0) : type;
        Walk walk = new Walk(module, isVarying(module, variable));
        walk.location = annotations.value(id, SpvDecorationLocation);
        walk.visit(
                annotations.name(id),
                perVertex,
                List.of(),
                Math.max(0, annotations.value(id, SpvDecorationComponent)),
                decoration -> annotations.has(id, decoration));
        return walk.parts;
    }

    /** Whether an input or output passes from the vertex stage to the fragment stage. */
    public static boolean isVarying(Spirv module, Instruction variable) {
        return (module.stage() == Stage.VERTEX) == (variable.operand(0) == SpvStorageClassOutput);
    }

    private static final class Walk {
        private final Spirv module;
        private final boolean varying;
        private final List<InterfacePart> parts = new ArrayList<>();
        private int location;

        Walk(Spirv module, boolean varying) {
            this.module = module;
            this.varying = varying;
        }

        void visit(String name, int type, List<Integer> path, int component, IntPredicate decorated) {
            Types types = module.types();
            Annotations annotations = module.annotations();
            boolean struct = module.get(type).is(SpvOpTypeStruct);
            if (!struct && !types.isArray(type) && !module.get(type).is(SpvOpTypeMatrix)) {
                add(name, type, path, component, decorated);
                return;
            }
            for (int i = 0; i < types.partCount(type); i++) {
                int index = i;
                List<Integer> longer = new ArrayList<>(path);
                longer.add(i);
                if (annotations.memberHas(type, i, SpvDecorationLocation)) {
                    location = annotations.memberValue(type, i, SpvDecorationLocation);
                }
                visit(
                        struct
                                ? (name.isEmpty() ? "" : name + ".") + annotations.memberName(type, i)
                                : name + "[" + i + "]",
                        types.part(type, i),
                        longer,
                        Math.max(component, annotations.memberValue(type, i, SpvDecorationComponent)),
                        decoration -> decorated.test(decoration) || annotations.memberHas(type, index, decoration));
            }
        }

        private void add(String name, int type, List<Integer> path, int component, IntPredicate decorated) {
            if (location >= ShaderLayout.MAX_ROWS) {
                throw new BakeException(
                        "'" + name + "' has location " + location + ", which no device has", "use lower locations");
            }
            DataType data = module.types().dataType(type);
            parts.add(new InterfacePart(
                    new Variable(name, data, location, component, interpolation(data, decorated)), type, path));
            location += data.scalar().size() * data.rows() > 16 ? 2 : 1;
        }

        private Interpolation interpolation(DataType type, IntPredicate decorated) {
            boolean interpolated = type.scalar() == Scalar.FLOAT || type.scalar() == Scalar.FLOAT16;
            boolean linear = decorated.test(SpvDecorationNoPerspective);
            if (!varying) {
                return Interpolation.SMOOTH;
            } else if (!interpolated || decorated.test(SpvDecorationFlat)) {
                return Interpolation.FLAT;
            } else if (decorated.test(SpvDecorationSample)) {
                return linear ? Interpolation.NOPERSPECTIVE_SAMPLE : Interpolation.SAMPLE;
            } else if (decorated.test(SpvDecorationCentroid)) {
                return linear ? Interpolation.NOPERSPECTIVE_CENTROID : Interpolation.CENTROID;
            }
            return linear ? Interpolation.NOPERSPECTIVE : Interpolation.SMOOTH;
        }
    }
}
