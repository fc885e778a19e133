package dev.kiln.android.internal.gl;

import static android.opengl.EGL14.*;

import android.opengl.EGLConfig;
import android.opengl.EGLContext;
import android.opengl.EGLDisplay;
import android.opengl.EGLExt;
import android.opengl.EGLSurface;
import android.view.Surface;
import dev.kiln.core.gpu.GpuException;
import dev.kiln.core.internal.gl.binding.GlContext;
import dev.kiln.core.internal.gl.binding.GlVersion;
import dev.kiln.pack.Target;
import org.jspecify.annotations.Nullable;

/**
 * An EGL context that is current on this thread. While there is no window, it is current on a pbuffer of one pixel.
 * That keeps its objects alive, and lets the game use the device while it pauses or ends.
 */
final class EglContext implements GlContext {
    private static final int MOST_CONFIGS = 256;
    private static final int[] NO_ATTRIBUTES = {EGL_NONE};

    /** The display is never terminated, because the app's other views share it. */
    private final EGLDisplay display = eglGetDisplay(EGL_DEFAULT_DISPLAY);

    private final EGLConfig config;
    private final EGLContext context;
    private final EGLSurface rest;
    private @Nullable EGLSurface window;
    private int width;
    private int height;
    private boolean vsync = true;
    private boolean lost;
    private boolean closed;

    /**
     * Makes a context. A driver that is asked for ES 3 gives its newest version, and the backend checks that it is
     * enough.
     */
    EglContext(Target backend) {
        int major = GlVersion.of(backend).major();
        if (!eglInitialize(display, new int[1], 0, new int[1], 0)) {
            throw failure("EGL cannot start");
        }
        config = config(major);
        context = eglCreateContext(
                display, config, EGL_NO_CONTEXT, new int[] {EGL_CONTEXT_CLIENT_VERSION, major, EGL_NONE}, 0);
        if (context.equals(EGL_NO_CONTEXT)) {
            throw failure("the driver has no OpenGL ES " + major);
        }
        rest = eglCreatePbufferSurface(display, config, new int[] {EGL_WIDTH, 1, EGL_HEIGHT, 1, EGL_NONE}, 0);
        if (rest.equals(EGL_NO_SURFACE) || !eglMakeCurrent(display, rest, rest, context)) {
            GpuException failure = failure("the driver cannot use its context");
            close();
            throw failure;
        }
    }

    /**
     * Chooses a config with 8 bits a channel. The window gets only the finished picture, so it needs no depth and no
     * samples, and EGL lists the configs without those first.
     */
    private EGLConfig config(int major) {
        int[] wanted = {
            EGL_RENDERABLE_TYPE,
            major == 2 ? EGL_OPENGL_ES2_BIT : EGLExt.EGL_OPENGL_ES3_BIT_KHR,
            EGL_SURFACE_TYPE,
            EGL_WINDOW_BIT | EGL_PBUFFER_BIT,
            EGL_RED_SIZE,
            Byte.SIZE,
            EGL_GREEN_SIZE,
            Byte.SIZE,
            EGL_BLUE_SIZE,
            Byte.SIZE,
            EGL_NONE
        };
        EGLConfig[] configs = new EGLConfig[MOST_CONFIGS];
        int[] count = new int[1];
        int[] red = new int[1];
        eglChooseConfig(display, wanted, 0, configs, 0, configs.length, count, 0);
        // EGL lists configs with more bits a channel first, so those are skipped.
        for (int at = 0; at < count[0]; at++) {
            if (eglGetConfigAttrib(display, configs[at], EGL_RED_SIZE, red, 0) && red[0] == Byte.SIZE) {
                return configs[at];
            }
        }
        throw new GpuException("the driver has no OpenGL ES " + major + " with 8 bits to a colour");
    }

    private static GpuException failure(String what) {
        return new GpuException(what + " (EGL error 0x" + Integer.toHexString(eglGetError()) + ")");
    }

    /**
     * Starts to show frames on a surface. Nothing changes if one is attached already, or if this one is being
     * destroyed.
     */
    void attach(Surface surface, int pixelWidth, int pixelHeight) {
        if (window != null || lost || closed) {
            return;
        }
        EGLSurface made;
        try {
            made = eglCreateWindowSurface(display, config, surface, NO_ATTRIBUTES, 0);
        } catch (IllegalArgumentException released) {
            return;
        }
        if (made.equals(EGL_NO_SURFACE)) {
            noteError();
            return;
        }
        window = made;
        width = pixelWidth;
        height = pixelHeight;
        if (eglMakeCurrent(display, made, made, context)) {
            vsync(vsync);
        } else {
            noteError();
            detach();
        }
    }

    void detach() {
        if (window != null) {
            if (!eglMakeCurrent(display, rest, rest, context)) {
                // EGL does not destroy a surface that is still current, and it would keep the next context from using
                // the window.
                lost = true;
                eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
            }
            eglDestroySurface(display, window);
            window = null;
        }
    }

    private void noteError() {
        int error = eglGetError();
        lost |= error == EGL_CONTEXT_LOST || error == EGL_BAD_CONTEXT;
    }

    @Override
    public int width() {
        return window == null ? 0 : width;
    }

    @Override
    public int height() {
        return window == null ? 0 : height;
    }

    /** The swap interval belongs to the surface, so the choice is kept and applied to each new one. */
    @Override
    public void vsync(boolean on) {
        vsync = on;
        if (window != null) {
            eglSwapInterval(display, on ? 1 : 0);
        }
    }

    @Override
    public void swap() {
        if (window != null && !eglSwapBuffers(display, window)) {
            noteError();
            detach();
        }
    }

    @Override
    public boolean isLost() {
        return lost;
    }

    @Override
    public void close() {
        closed = true;
        eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
        if (window != null) {
            eglDestroySurface(display, window);
            window = null;
        }
        eglDestroySurface(display, rest);
        eglDestroyContext(display, context);
        eglReleaseThread();
    }
}
