package dev.kiln.pack.shader;

import dev.kiln.pack.internal.link.MismatchException.Mismatch;
import java.util.ArrayList;
import java.util.List;

/** Finds what keeps a fragment stage from being paired with a vertex stage. The bake and the renderer both use it. */
final class InterfaceMatcher {
    private final String vertexName;
    private final List<Mismatch> mismatches = new ArrayList<>();

    InterfaceMatcher(String vertexName) {
        this.vertexName = vertexName;
    }

    List<Mismatch> check(Reflection vertex, Reflection fragment) {
        List<Variable> outputs = List.copyOf(vertex.outputs());
        fragment.inputs().forEach(input -> varying(input, outputs));
        List<Binding> others = List.copyOf(vertex.bindings());
        for (Binding ours : fragment.bindings()) {
            for (Binding theirs : others) {
                if (ours.sharesPlaceWith(theirs)) {
                    binding(ours, theirs);
                }
            }
        }
        if (fragment.pushConstants().isPresent() && vertex.pushConstants().isPresent()) {
            Block ours = fragment.pushConstants().get();
            block(
                    ours.name(),
                    ours,
                    vertex.pushConstants().get(),
                    "the stages share their push constants, so declare them alike, or move one stage's members past"
                            + " the other's with layout(offset = N)");
        }
        return List.copyOf(mismatches);
    }

    private void varying(Variable input, List<Variable> outputs) {
        String subject = "input '" + input.name() + "' at location " + input.location();
        Variable output = Varyings.feeding(input, outputs).orElse(null);
        if (output == null) {
            mismatches.add(new Mismatch(
                    input.name(),
                    subject + " is not written by " + vertexName,
                    "add 'layout(location = " + input.location() + ") out " + input.type()
                            + "' there, or correct the location"));
        } else if (!Varyings.covers(output, input)) {
            mismatches.add(new Mismatch(
                    input.name(),
                    subject + " is " + input.type() + ", but " + vertexName + " writes " + output.type() + " '"
                            + output.name() + "' there",
                    "give both one type, or correct the location"));
        }
    }

    private void binding(Binding ours, Binding theirs) {
        if (!ours.used() || !theirs.used()) {
            return;
        }
        // The layout takes the longer of two arrays, which it cannot tell if one has no stated length.
        boolean alike = ours.kind() == theirs.kind()
                && (ours.count() == 0) == (theirs.count() == 0)
                && ours.shape() == theirs.shape()
                && ours.texel() == theirs.texel();
        if (alike && ours.block().isPresent() && theirs.block().isPresent()) {
            block(
                    ours.name(),
                    ours.block().get(),
                    theirs.block().get(),
                    "declare the block alike in both stages, best in an include, or give one another binding");
        } else if (!alike) {
            mismatches.add(new Mismatch(
                    ours.name(),
                    ours + " has set " + ours.set() + ", binding " + ours.binding() + ", which " + vertexName
                            + " gives to " + theirs + " of another type",
                    "declare them alike, or give one another binding"));
        }
    }

    /** Either stage may leave members out or rename them, but both must read the same bytes in the same way. */
    private void block(String subject, Block ours, Block theirs, String remedy) {
        for (Member our : ours.members()) {
            for (Member their : theirs.members()) {
                boolean overlap = our.offset() < end(their) && their.offset() < end(our);
                boolean moved = our.name().equals(their.name())
                        && our.offset() != their.offset()
                        && ours.name().equals(theirs.name());
                if (moved || overlap && !sameLayout(our, their) && !spellsOut(our, their) && !spellsOut(their, our)) {
                    mismatches.add(new Mismatch(
                            subject,
                            "block '" + ours.name() + "' has " + our + ", but '" + theirs.name() + "' in " + vertexName
                                    + " has " + their
                                    + (our.toString().equals(their.toString()) ? ", laid out otherwise" : ""),
                            remedy));
                    return;
                }
            }
        }
    }

    /** Whether {@code part} is the {@code vec3}, or the scalar after it, that stands for a {@code vec4} or its kin. */
    private static boolean spellsOut(Member part, Member whole) {
        Scalar scalar = whole.type().scalar();
        int component = part.offset() == whole.offset() ? 0 : 3;
        return whole.arrayLength() == 0
                && part.arrayLength() == 0
                && whole.type().equals(new DataType(scalar, 4, 1))
                && part.type().equals(new DataType(scalar, component == 0 ? 3 : 1, 1))
                && part.offset() == whole.offset() + component * scalar.size();
    }

    private static long end(Member member) {
        return member.arrayLength() == Member.RUN_TIME_LENGTH ? Long.MAX_VALUE : (long) member.offset() + member.size();
    }

    private static boolean sameLayout(Member ours, Member theirs) {
        boolean same = ours.offset() == theirs.offset()
                && ours.type().equals(theirs.type())
                && ours.arrayStride() == theirs.arrayStride()
                && ours.matrixStride() == theirs.matrixStride()
                && ours.rowMajor() == theirs.rowMajor();
        for (int i = 0;
                same && i < Math.min(ours.members().size(), theirs.members().size());
                i++) {
            same = sameLayout(ours.members().get(i), theirs.members().get(i));
        }
        return same;
    }
}
