package dev.kiln.ship.fork;

/** A fork did not do its work. The message is for the user, and errors in single files have been logged before it. */
public final class ForkException extends Exception {
    private static final long serialVersionUID = 1;

    ForkException(String message) {
        super(message);
    }
}
