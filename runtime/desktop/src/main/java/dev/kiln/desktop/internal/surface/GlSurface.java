package dev.kiln.desktop.internal.surface;

import static dev.kiln.core.internal.gl.binding.GlConstants.GL_RENDERER;
import static org.lwjgl.system.JNI.callP;
import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.system.MemoryUtil.memUTF8Safe;

import java.util.Objects;

/** A surface with an OpenGL or OpenGL ES context. */
public interface GlSurface extends Surface {
    /** The address of a GL function, or 0. */
    long function(String name);

    /** The name of the GPU or the software that draws, or an empty one if the driver does not say. */
    default String renderer() {
        long getString = function("glGetString");
        return getString == NULL ? "" : Objects.requireNonNullElse(memUTF8Safe(callP(GL_RENDERER, getString)), "");
    }

    /** Sets whether {@link #swap} waits for the display. */
    void vsync(boolean vsync);

    /** Shows what was drawn into the default framebuffer. */
    void swap();
}
