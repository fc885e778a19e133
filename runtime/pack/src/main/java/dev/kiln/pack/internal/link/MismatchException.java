package dev.kiln.pack.internal.link;

import java.util.List;
import java.util.stream.Collectors;

/** A fragment stage does not fit a vertex stage. A game sees the message, and the bake reports each reason at its line. */
public final class MismatchException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    private final transient List<Mismatch> mismatches;

    /** @param subject the name, in the fragment stage, of the input, binding or push-constant block at fault */
    public record Mismatch(String subject, String problem, String remedy) {}

    public MismatchException(String fragment, List<Mismatch> mismatches) {
        super(mismatches.stream()
                .map(mismatch -> fragment + ": " + mismatch.problem + "; " + mismatch.remedy)
                .collect(Collectors.joining("\n")));
        this.mismatches = mismatches;
    }

    public List<Mismatch> mismatches() {
        return mismatches;
    }
}
