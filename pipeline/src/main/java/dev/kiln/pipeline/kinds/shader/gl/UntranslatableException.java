package dev.kiln.pipeline.kinds.shader.gl;

/** spvc cannot write a module in a target's core language. The message says why. */
public final class UntranslatableException extends RuntimeException {
    private static final long serialVersionUID = 1;

    UntranslatableException(String reason) {
        super(reason);
    }
}
