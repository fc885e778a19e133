package dev.kiln.pipeline.engine.run;

import dev.kiln.pipeline.diagnostic.Diagnostic;

/** A step ran away. Its thread is interrupted and left behind, since Java cannot end one, and so the bake ends. */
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
