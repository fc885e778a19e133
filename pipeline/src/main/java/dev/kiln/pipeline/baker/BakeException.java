package dev.kiln.pipeline.baker;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Bad input that ends a step. It is reported as {@code file:line:column: error: problem; remedy}, so both are phrases
 * in lower case with no full stop.
 */
public final class BakeException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient @Nullable Location location;
    private final String problem;
    private final String remedy;

    /** Makes an error about the step's own source. */
    public BakeException(String problem, String remedy) {
        this(null, problem, remedy);
    }

    /** Makes an error at {@code location}. */
    public BakeException(@Nullable Location location, String problem, String remedy) {
        super(problem + "; " + remedy);
        this.location = location;
        this.problem = problem;
        this.remedy = remedy;
    }

    /** Where the fault is, unless it is the step's own source. */
    public Optional<Location> location() {
        return Optional.ofNullable(location);
    }

    /** What is wrong. */
    public String problem() {
        return problem;
    }

    /** What to do about it. */
    public String remedy() {
        return remedy;
    }

    /** Returns this exception, located at {@code fallback} if it has no location yet. */
    public BakeException orAt(Location fallback) {
        return location != null ? this : new BakeException(fallback, problem, remedy);
    }
}
