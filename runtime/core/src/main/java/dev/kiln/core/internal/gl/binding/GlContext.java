package dev.kiln.core.internal.gl.binding;

/** The GL context that a backend runs on, and the window behind it. */
public interface GlContext extends AutoCloseable {
    /** The window's width in pixels, or 0 if there is nothing to show frames in. */
    int width();

    int height();

    void vsync(boolean vsync);

    void swap();

    /** Whether the context is gone, with all that was in it. Asked each frame. */
    default boolean isLost() {
        return false;
    }

    @Override
    void close();
}
