package dev.kiln.desktop.internal.gl;

import static org.lwjgl.egl.EGL10.*;
import static org.lwjgl.egl.EGL12.*;
import static org.lwjgl.egl.EGL14.*;
import static org.lwjgl.egl.EGL15.*;
import static org.lwjgl.system.MemoryUtil.NULL;

import dev.kiln.core.gpu.GpuException;
import dev.kiln.core.internal.gl.binding.GlVersion;
import dev.kiln.desktop.internal.surface.GlSurface;
import dev.kiln.pack.Target;
import dev.kiln.pack.internal.host.Host;
import org.lwjgl.egl.EGL;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;

/** A GL context with no window and no display, through EGL. It shows nothing. */
public final class EglSurface implements GlSurface {
    private static final int EGL_PLATFORM_SURFACELESS_MESA = 0x31DD;

    private final long display;
    private final long context;

    /** @throws GpuException if there is no EGL, or it has no context of this version */
    public EglSurface(Target backend) {
        if (eglGetCurrentContext() != NULL) {
            throw new GpuException("this thread already has a GL device; close it, or open this one on another thread");
        }
        display = display();
        String api = backend.isEs() ? "OpenGL ES" : "OpenGL";
        if (!eglBindAPI(backend.isEs() ? EGL_OPENGL_ES_API : EGL_OPENGL_API)) {
            throw new GpuException("EGL has no " + api);
        }
        int major = GlVersion.of(backend).major();
        int minor = GlVersion.of(backend).minor();
        long told = create(major, minor, EGL_CONTEXT_OPENGL_RESET_NOTIFICATION_STRATEGY, EGL_LOSE_CONTEXT_ON_RESET);
        context = told != NULL ? told : create(major, minor, EGL_NONE, EGL_NONE);
        if (context == NULL) {
            throw new GpuException("the driver has no " + api + " " + major + "." + minor);
        } else if (!eglMakeCurrent(display, NULL, NULL, context)) {
            eglDestroyContext(display, context);
            throw new GpuException("EGL cannot use a context without a surface");
        }
    }

    /**
     * Makes a context, which has the core profile by default. It needs no config, since nothing is drawn to an EGL
     * surface.
     */
    private long create(int major, int minor, int option, int value) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            long attributes = MemoryUtil.memAddress(stack.ints(
                    EGL_CONTEXT_MAJOR_VERSION, major, EGL_CONTEXT_MINOR_VERSION, minor, option, value, EGL_NONE));
            return JNI.callPPPPP(display, NULL, NULL, attributes, EGL.getCapabilities().eglCreateContext);
        }
    }

    /** Whether this machine has EGL, as Linux does and Windows and macOS do not. */
    public static boolean isAvailable() {
        try {
            return Host.current() == Host.LINUX && EGL.getCapabilities().eglGetDisplay != NULL;
        } catch (LinkageError | IllegalStateException noLibrary) {
            return false;
        }
    }

    /**
     * Returns an initialised display. It is never terminated, because EGL hands the same one to every caller in the
     * process.
     */
    private static long display() {
        long getPlatformDisplay = EGL.getFunctionProvider().getFunctionAddress("eglGetPlatformDisplay");
        long display = getPlatformDisplay == NULL
                ? NULL
                : JNI.callPPP(EGL_PLATFORM_SURFACELESS_MESA, NULL, NULL, getPlatformDisplay);
        if (!initialize(display)) {
            display = eglGetDisplay(EGL_DEFAULT_DISPLAY);
            if (!initialize(display)) {
                throw new GpuException("EGL has no driver that runs without a display");
            }
        }
        return display;
    }

    private static boolean initialize(long display) {
        return display != NULL && eglInitialize(display, new int[1], new int[1]);
    }

    @Override
    public long function(String name) {
        return eglGetProcAddress(name);
    }

    @Override
    public int width() {
        return 0;
    }

    @Override
    public int height() {
        return 0;
    }

    @Override
    public void vsync(boolean vsync) {
        // There is no display to wait for.
    }

    @Override
    public void swap() {
        // There is nothing to show.
    }

    @Override
    public void close() {
        eglMakeCurrent(display, NULL, NULL, NULL);
        eglDestroyContext(display, context);
    }
}
