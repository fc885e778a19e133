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
 * A context that is current on this thread. While it has no window it rests on a surface of one pixel, so that it keeps
 * its objects, and the game can use the device as it pauses or ends.
 */
final class EglContext implements GlContext {
    private static final int MOST_CONFIGS = 256;
    private static final int[] NO_ATTRIBUTES = {EGL_NONE};

    /** Never terminated: the views of the app share it. */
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

    /** Asked for ES 3, a driver gives its newest. The backend then sees whether that is enough. */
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

    /** The window is given only the finished picture, so it needs no depth and no samples. EGL lists such first. */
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
        // Deeper colours are listed before these.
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

    /** Shows frames on a surface, unless there is one already. If it is on its way out, nothing changes. */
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
                // A surface that is current outlives its destruction, and would keep the window from the next context.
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

    /** The interval belongs to the surface. */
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
