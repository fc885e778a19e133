package dev.kiln.desktop.internal.surface;

/** Where frames are shown. Its methods are called every frame, so they allocate nothing. */
public interface Surface extends AutoCloseable {
    /** The width in pixels, or 0 while nothing can be shown, as when the window is minimised. */
    int width();

    /** The height in pixels, or 0 while nothing can be shown. */
    int height();

    /** Destroys the window, and its GL context if it has one. */
    @Override
    void close();
}
