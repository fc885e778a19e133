package dev.kiln.pipeline.engine.run;

import dev.kiln.pipeline.diagnostic.Diagnostic;

/**
 * Thrown when a step times out. Java cannot kill its thread, so the thread is interrupted and abandoned, and the bake
 * ends.
 */
public final class StepTimeoutException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient Diagnostic diagnostic;

    StepTimeoutException(Diagnostic diagnostic) {
        super(diagnostic.message());
        this.diagnostic = diagnostic;
    }

    public Diagnostic diagnostic() {
        return diagnostic;
    }
}
