package dev.kiln.core.gpu;

/** The machine cannot do what was asked: no backend opens, an asset was not baked for it, or the driver failed. */
public final class GpuException extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** The message gives the cause and, where there is one, the way out. */
    public GpuException(String message) {
        super(message);
    }

    /** As above, for a failure that {@code cause} tells more of. */
    public GpuException(String message, Throwable cause) {
        super(message, cause);
    }
}
