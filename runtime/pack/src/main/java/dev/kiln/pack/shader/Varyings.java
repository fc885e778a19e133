package dev.kiln.pack.shader;

import static dev.kiln.pack.internal.portable.PortableCollectors.toList;

import dev.kiln.pack.Target;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Vulkan lets a fragment stage choose how an input is interpolated, and read only the first components of an output. GL
 * links only varyings that are declared alike. So a vertex stage's GLSL is given the fragment stage's declaration, and
 * its own output becomes a global, which is copied out after {@code main}.
 */
final class Varyings {
    private static final String MAIN = "\nvoid main()";

    private Varyings() {}

    /** The output at an input's place. */
    static Optional<Variable> feeding(Variable input, List<Variable> outputs) {
        return outputs.stream()
                .filter(each -> each.location() == input.location() && each.component() == input.component())
                .findFirst();
    }

    /** Whether an output has all that an input reads. */
    static boolean covers(Variable output, Variable input) {
        return output.type().scalar() == input.type().scalar()
                && output.type().rows() >= input.type().rows();
    }

    /** The inputs that fit their output, and that GL would not link with it. */
    static List<Variable> unlike(List<Variable> inputs, List<Variable> outputs) {
        return inputs.stream()
                .filter(input -> feeding(input, outputs)
                        .filter(output -> covers(output, input))
                        .filter(output ->
                                !output.type().equals(input.type()) || output.interpolation() != input.interpolation())
                        .isPresent())
                .collect(toList());
    }

    /** A vertex stage's GLSL with its outputs declared as {@code inputs} are; nothing if it lacks one of them. */
    static Optional<String> redeclare(String glsl, Target target, List<Variable> inputs, List<Variable> outputs) {
        StringBuilder copies = new StringBuilder();
        String text = glsl;
        for (Variable input : inputs) {
            String name = input.varyingName();
            String written = name + "_written";
            // A name's first place is its declaration, which has a line to itself.
            int at = text.indexOf(" " + name + ";\n");
            if (at < 0) {
                return Optional.empty();
            }
            text = text.substring(0, text.lastIndexOf('\n', at) + 1)
                    + qualifiers(input, target) + " " + input.type() + " " + name + ";\n"
                    + feeding(input, outputs).orElseThrow().type()
                    + Pattern.compile("\\b" + name + "\\b")
                            .matcher(text.substring(at))
                            .replaceAll(written);
            copies.append("    " + name + " = " + input.type() + "(" + written + ");\n");
        }
        return Optional.of(
                text.replace(MAIN, "\nvoid kiln_main()") + MAIN + "\n{\n    kiln_main();\n" + copies + "}\n");
    }

    private static String qualifiers(Variable input, Target target) {
        return switch (input.interpolation()) {
            case SMOOTH -> target == Target.GLES20 ? "varying" : "out";
            case FLAT -> "flat out";
            case NOPERSPECTIVE -> "noperspective out";
            case CENTROID -> "centroid out";
            case NOPERSPECTIVE_CENTROID -> "noperspective centroid out";
            case SAMPLE -> "sample out";
            case NOPERSPECTIVE_SAMPLE -> "noperspective sample out";
        };
    }
}
