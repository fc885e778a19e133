package dev.kiln.desktop.internal.gl;

import static org.lwjgl.system.MemoryUtil.NULL;

import dev.kiln.core.internal.gl.binding.GlContext;
import dev.kiln.desktop.internal.surface.GlSurface;
import dev.kiln.pack.Target;
import java.util.Set;
import org.lwjgl.system.JNI;

/** A surface as the GL-family backend sees it. It learns of a reset where the driver has a robustness extension. */
final class NativeContext implements GlContext {
    private final GlSurface surface;
    private final long resetStatus;

    /**
     * The loss is remembered, because a driver reports a reset only while it lasts, and the context stays useless
     * afterwards.
     */
    private boolean lost;

    private boolean closed;

    NativeContext(GlSurface surface, Target backend, Set<String> extensions) {
        this.surface = surface;
        String name = "glGetGraphicsResetStatus";
        if (extensions.contains("GL_KHR_robustness")) {
            resetStatus = surface.function(backend.isEs() ? name + "KHR" : name);
        } else if (extensions.contains(backend.isEs() ? "GL_EXT_robustness" : "GL_ARB_robustness")) {
            resetStatus = surface.function(name + (backend.isEs() ? "EXT" : "ARB"));
        } else {
            resetStatus = NULL;
        }
    }

    @Override
    public int width() {
        return surface.width();
    }

    @Override
    public int height() {
        return surface.height();
    }

    @Override
    public void vsync(boolean vsync) {
        surface.vsync(vsync);
    }

    @Override
    public void swap() {
        if (!lost) {
            surface.swap();
        }
    }

    @Override
    public boolean isLost() {
        lost = lost || !closed && resetStatus != NULL && JNI.callI(resetStatus) != 0;
        return lost;
    }

    @Override
    public void close() {
        closed = true;
        surface.close();
    }
}
