package dev.kiln.ship;

/** A game cannot be shipped as it is. The message names the cause and the way out, and is shown without a trace. */
public final class ShipException extends Exception {
    private static final long serialVersionUID = 1;

    public ShipException(String message) {
        super(message);
    }

    public ShipException(String message, Throwable cause) {
        super(message, cause);
    }
}
