package dev.kiln.net.internal.wire;

/** Bytes from outside do not follow the protocol. It has no stack trace, so that a flood of them is cheap. */
public final class MalformedException extends Exception {
    private static final long serialVersionUID = 1;

    public MalformedException(String problem) {
        super(problem, null, false, false);
    }
}
