package dev.kiln.desktop.internal.surface;

/** A surface with an OpenGL or OpenGL ES context. */
public interface GlSurface extends Surface {
    /** The address of a GL function, or 0. */
    long function(String name);

    /** Sets whether {@link #swap} waits for the display. */
    void vsync(boolean vsync);

    /** Shows what was drawn into the default framebuffer. */
    void swap();
}
