package dev.kiln.core.storage;

/** Stored data cannot be read or written, as when there is no room. What was stored before is unharmed. */
public final class StorageException extends RuntimeException {
    private static final long serialVersionUID = 1;

    StorageException(String message, Throwable cause) {
        super(message, cause);
    }
}
