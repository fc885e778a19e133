package dev.kiln.pipeline.engine.result;

import dev.kiln.pipeline.diagnostic.Diagnostic;
import dev.kiln.pipeline.engine.scan.Locator;
import java.util.List;

/**
 * All that one step did. Nothing in it names a path, so it holds in any checkout.
 *
 * @param targets the shader targets that the step declared, one bit each
 * @param queries the look-ups that the step made
 */
public record StepResult(
        List<Output> outputs,
        List<Contribution> contributions,
        List<Generated> generated,
        List<Requirement> requirements,
        List<Finding> findings,
        int targets,
        List<Query> queries) {

    /**
     * An entry for a pack.
     *
     * @param view the qualified name of the view's class, or empty if the entry gets no constant
     */
    public record Output(String name, String kind, int kindVersion, String view, Blob payload) {}

    /** A part for a group. */
    public record Contribution(String group, Blob part) {}

    /** A Java source file, in UTF-8. */
    public record Generated(String className, Blob source) {}

    /**
     * An asset that must be in a pack.
     *
     * @param kinds what it may be; anything, if there are none
     * @param defaults the keys of settings that must have their defaults for it
     */
    public record Requirement(Place place, String name, List<String> kinds, List<String> defaults) {}

    /** A diagnostic that has yet to be given its path. */
    public record Finding(Diagnostic.Severity severity, Place place, String problem, String remedy) {}

    /** A place in a file. */
    public record Place(Locator file, int line, int column) {}

    /** A look-up: of one file, or with {@code isPattern} of all whose names match the locator's anchor. */
    public record Query(boolean isPattern, Locator locator) {}

    /** A result that holds nothing but look-ups. */
    public static StepResult of(List<Query> queries) {
        return new StepResult(List.of(), List.of(), List.of(), List.of(), List.of(), 0, queries);
    }

    public boolean failed() {
        for (Finding finding : findings) {
            if (finding.severity() == Diagnostic.Severity.ERROR) {
                return true;
            }
        }
        return false;
    }
}
