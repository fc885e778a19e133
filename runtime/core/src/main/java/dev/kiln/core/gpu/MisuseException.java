package dev.kiln.core.gpu;

/** A call that breaks the device's rules. It was refused before it reached the driver, and changed nothing. */
public final class MisuseException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final Misuse misuse;

    /** Makes an exception whose message is the mistake's name followed by {@code detail}. */
    public MisuseException(Misuse misuse, String detail) {
        super(misuse + ": " + detail);
        this.misuse = misuse;
    }

    /** Which rule was broken. */
    public Misuse misuse() {
        return misuse;
    }
}
