package dev.kiln.core.gpu;

/** The machine cannot do what was asked: no backend opens, an asset was not baked for it, or the driver failed. */
public final class GpuException extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** Makes an exception whose message gives the cause and, where there is one, the way out. */
    public GpuException(String message) {
        super(message);
    }

    /** Makes an exception for a failure that {@code cause} explains further. */
    public GpuException(String message, Throwable cause) {
        super(message, cause);
    }
}
