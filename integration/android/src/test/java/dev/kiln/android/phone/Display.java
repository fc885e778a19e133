package dev.kiln.android.phone;

import static org.lwjgl.egl.EGL14.*;
import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.system.MemoryUtil.memAddress;

import android.opengl.EGL14;
import android.opengl.EGLConfig;
import android.opengl.EGLContext;
import android.opengl.EGLDisplay;
import android.opengl.EGLObjectHandle;
import android.opengl.EGLSurface;
import android.view.Surface;
import java.awt.image.BufferedImage;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.lwjgl.BufferUtils;
import org.lwjgl.PointerBuffer;
import org.lwjgl.egl.EGL10;
import org.lwjgl.egl.EGL11;
import org.lwjgl.egl.EGL12;
import org.robolectric.annotation.Implementation;
import org.robolectric.annotation.Implements;
import org.robolectric.util.ReflectionHelpers;
import org.robolectric.util.ReflectionHelpers.ClassParameter;

/** Android's EGL on Mesa's. A window is a buffer off the screen, whose frames are kept, and a context can be lost. */
@Implements(EGL14.class)
public class Display {
    private static final int GL_RGBA = 0x1908;
    private static final int GL_UNSIGNED_BYTE = 0x1401;

    /** The surfaces that are alive, and their sizes. */
    private static final Map<Surface, int[]> SIZES = new HashMap<>();

    private static final Map<Long, Surface> WINDOWS = new HashMap<>();
    private static final Set<Long> CONTEXTS = new HashSet<>();
    private static final Set<Long> LOST = new HashSet<>();
    private static int error = EGL_SUCCESS;
    private static ByteBuffer pixels;
    private static int[] size;

    /** How many frames were shown, and how many contexts made. */
    public static volatile int frames;

    public static volatile int contextsMade;

    /** Whether the driver refuses new contexts, as it does while it is being reset. */
    public static volatile boolean resetting;

    static synchronized void reset() {
        SIZES.clear();
        frames = 0;
        contextsMade = 0;
        resetting = false;
    }

    static synchronized void add(Surface surface, int width, int height) {
        SIZES.put(surface, new int[] {width, height});
    }

    static synchronized void remove(Surface surface) {
        SIZES.remove(surface);
    }

    public static synchronized void loseContexts() {
        LOST.addAll(CONTEXTS);
    }

    public static synchronized int contextsAlive() {
        return CONTEXTS.size();
    }

    public static synchronized int windowsAlive() {
        return WINDOWS.size();
    }

    /** The last frame that was shown. */
    public static synchronized BufferedImage picture() {
        BufferedImage picture = new BufferedImage(size[0], size[1], BufferedImage.TYPE_INT_RGB);
        for (int at = 0; at < size[0] * size[1]; at++) {
            picture.setRGB(at % size[0], size[1] - 1 - at / size[0], Integer.reverseBytes(pixels.getInt(4 * at)) >>> 8);
        }
        return picture;
    }

    private static <T extends EGLObjectHandle> T handle(Class<T> type, long value) {
        return ReflectionHelpers.callConstructor(type, ClassParameter.from(long.class, value));
    }

    private static boolean fail(int code) {
        error = code;
        return false;
    }

    @Implementation
    protected static synchronized int eglGetError() {
        int found = error != EGL_SUCCESS ? error : EGL10.eglGetError();
        error = EGL_SUCCESS;
        return found;
    }

    /** Android's native code sets the constants, and this is the first call. */
    @Implementation
    protected static EGLDisplay eglGetDisplay(int id) {
        EGL14.EGL_NO_CONTEXT = handle(EGLContext.class, NULL);
        EGL14.EGL_NO_SURFACE = handle(EGLSurface.class, NULL);
        return handle(EGLDisplay.class, Mesa.display());
    }

    @Implementation
    protected static boolean eglInitialize(EGLDisplay display, int[] major, int at, int[] minor, int minorAt) {
        return EGL10.eglInitialize(display.getNativeHandle(), major, minor) && EGL12.eglBindAPI(EGL_OPENGL_ES_API);
    }

    @Implementation
    protected static boolean eglChooseConfig(
            EGLDisplay display, int[] wanted, int at, EGLConfig[] configs, int to, int room, int[] count, int countAt) {
        int[] offScreen = wanted.clone();
        for (int name = 0; wanted[name] != EGL_NONE; name += 2) {
            if (wanted[name] == EGL_SURFACE_TYPE) {
                offScreen[name + 1] &= ~EGL_WINDOW_BIT;
            } else if (wanted[name] == EGL_RENDERABLE_TYPE
                    && wanted[name + 1] != EGL_OPENGL_ES2_BIT
                    && Mesa.version < 30) {
                return fail(EGL_BAD_ATTRIBUTE);
            }
        }
        PointerBuffer found = BufferUtils.createPointerBuffer(room);
        boolean worked = EGL10.eglChooseConfig(display.getNativeHandle(), offScreen, found, count);
        for (int each = 0; each < count[0]; each++) {
            configs[each] = handle(EGLConfig.class, found.get(each));
        }
        return worked;
    }

    @Implementation
    protected static boolean eglGetConfigAttrib(EGLDisplay display, EGLConfig config, int name, int[] value, int at) {
        return EGL10.eglGetConfigAttrib(display.getNativeHandle(), config.getNativeHandle(), name, value);
    }

    @Implementation
    protected static synchronized EGLContext eglCreateContext(
            EGLDisplay display, EGLConfig config, EGLContext shared, int[] attributes, int at) {
        if (resetting) {
            fail(EGL_BAD_ALLOC);
            return handle(EGLContext.class, NULL);
        }
        long context = EGL10.eglCreateContext(display.getNativeHandle(), config.getNativeHandle(), NULL, attributes);
        CONTEXTS.add(context);
        contextsMade++;
        return handle(EGLContext.class, context);
    }

    @Implementation
    protected static synchronized boolean eglDestroyContext(EGLDisplay display, EGLContext context) {
        LOST.remove(context.getNativeHandle());
        return CONTEXTS.remove(context.getNativeHandle())
                && EGL10.eglDestroyContext(display.getNativeHandle(), context.getNativeHandle());
    }

    @Implementation
    protected static EGLSurface eglCreatePbufferSurface(
            EGLDisplay display, EGLConfig config, int[] attributes, int at) {
        return handle(
                EGLSurface.class,
                EGL10.eglCreatePbufferSurface(display.getNativeHandle(), config.getNativeHandle(), attributes));
    }

    /** As on Android, a window takes one EGL surface at a time. */
    @Implementation
    protected static synchronized EGLSurface eglCreateWindowSurface(
            EGLDisplay display, EGLConfig config, Object window, int[] attributes, int at) {
        int[] sides = SIZES.get(window);
        if (sides == null) {
            throw new IllegalArgumentException("the surface has been released");
        } else if (WINDOWS.containsValue(window)) {
            fail(EGL_BAD_ALLOC);
            return handle(EGLSurface.class, NULL);
        }
        EGLSurface surface = eglCreatePbufferSurface(
                display, config, new int[] {EGL_WIDTH, sides[0], EGL_HEIGHT, sides[1], EGL_NONE}, 0);
        WINDOWS.put(surface.getNativeHandle(), (Surface) window);
        return surface;
    }

    @Implementation
    protected static synchronized boolean eglDestroySurface(EGLDisplay display, EGLSurface surface) {
        WINDOWS.remove(surface.getNativeHandle());
        return EGL10.eglDestroySurface(display.getNativeHandle(), surface.getNativeHandle());
    }

    @Implementation
    protected static synchronized boolean eglMakeCurrent(
            EGLDisplay display, EGLSurface draw, EGLSurface read, EGLContext context) {
        return LOST.contains(context.getNativeHandle())
                ? fail(EGL_CONTEXT_LOST)
                : EGL10.eglMakeCurrent(
                        display.getNativeHandle(),
                        draw.getNativeHandle(),
                        read.getNativeHandle(),
                        context.getNativeHandle());
    }

    @Implementation
    protected static synchronized boolean eglSwapBuffers(EGLDisplay display, EGLSurface surface) {
        int[] sides = SIZES.get(WINDOWS.get(surface.getNativeHandle()));
        if (LOST.contains(eglGetCurrentContext())) {
            return fail(EGL_CONTEXT_LOST);
        } else if (sides == null || eglGetCurrentSurface(EGL_DRAW) != surface.getNativeHandle()) {
            return fail(EGL_BAD_SURFACE);
        }
        if (size != sides) {
            size = sides;
            pixels = BufferUtils.createByteBuffer(4 * size[0] * size[1]);
        }
        Mesa.invoke("glReadPixels", 0, 0, size[0], size[1], GL_RGBA, GL_UNSIGNED_BYTE, memAddress(pixels));
        frames++;
        return true;
    }

    @Implementation
    protected static boolean eglSwapInterval(EGLDisplay display, int interval) {
        return EGL11.eglSwapInterval(display.getNativeHandle(), interval);
    }

    @Implementation
    protected static boolean eglReleaseThread() {
        return EGL12.eglReleaseThread();
    }
}
