package dev.kiln.android.phone;

import static org.lwjgl.egl.EGL14.*;
import static org.lwjgl.system.MemoryUtil.*;
import static org.lwjgl.system.libffi.LibFFI.*;

import java.lang.invoke.MethodType;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.lwjgl.PointerBuffer;
import org.lwjgl.egl.EGL;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.libffi.FFICIF;
import org.lwjgl.system.libffi.FFIType;

/** The phone's graphics driver. It does what Android's JNI code does: passes each call of {@code android.opengl} on. */
public final class Mesa {
    private static final int SURFACELESS = 0x31DD;
    private static final int GL_VERSION = 0x1F02;
    private static final int LOG_BYTES = 8192;

    /** The calls that Android lets have a null buffer. In the others it throws or crashes. */
    private static final Set<String> TAKE_NULL = Set.of("glBufferData", "glTexImage2D", "glTexSubImage2D");

    private static final Map<String, Long> FUNCTIONS = new ConcurrentHashMap<>();

    /** The newest OpenGL ES that the phone has: 20, 30 or 32. */
    public static volatile int version = 32;

    private Mesa() {}

    public static long display() {
        long getDisplay = EGL.getFunctionProvider().getFunctionAddress("eglGetPlatformDisplay");
        return JNI.callPPP(SURFACELESS, NULL, NULL, getDisplay);
    }

    public static boolean isThere() {
        try {
            return eglInitialize(display(), new int[1], new int[1]);
        } catch (LinkageError | RuntimeException none) {
            return false;
        }
    }

    /** A call of the class {@code GLESnn}, where nn is {@code level}. */
    static Object call(int level, String name, MethodType type, Object[] arguments) {
        if (level > version) {
            throw new AssertionError(name + " is not in OpenGL ES " + version / 10.0);
        } else if (eglGetCurrentContext() == NULL) {
            return type.returnType() == int.class ? (Object) 0 : null;
        }
        try (MemoryStack stack = MemoryStack.stackPush()) {
            switch (name) {
                case "glGetString":
                    return arguments[0].equals(GL_VERSION)
                            ? "OpenGL ES " + version / 10.0 + " Mesa"
                            : memUTF8Safe(invoke(name, arguments[0]));
                case "glShaderSource":
                    ByteBuffer source = memUTF8((String) arguments[1]);
                    invoke(name, arguments[0], 1, stack.pointers(source).address(), NULL);
                    memFree(source);
                    return null;
                case "glGetShaderInfoLog", "glGetProgramInfoLog":
                    long log = stack.ncalloc(1, LOG_BYTES, 1);
                    invoke(name, arguments[0], LOG_BYTES, NULL, log);
                    return memUTF8(log);
                case "glMapBufferRange":
                    return memByteBufferSafe(invoke(name, arguments), (int) arguments[2]);
                default:
                    long result = marshal(name, arguments, stack);
                    return type.returnType() == boolean.class ? (Object) ((byte) result != 0) : (Object) (int) result;
            }
        }
    }

    /** An array and the offset after it become one pointer. */
    private static long marshal(String name, Object[] arguments, MemoryStack stack) {
        List<Object> words = new ArrayList<>();
        List<Runnable> afterwards = new ArrayList<>();
        for (int at = 0; at < arguments.length; at++) {
            Object argument = arguments[at];
            if (argument instanceof int[] array) {
                IntBuffer copy = stack.ints(array);
                words.add(memAddress(copy, (int) arguments[++at]));
                afterwards.add(() -> copy.get(0, array));
            } else if (argument instanceof float[] array) {
                words.add(memAddress(stack.floats(array), (int) arguments[++at]));
            } else if (argument instanceof String text) {
                words.add(memAddress(stack.UTF8(text)));
            } else if (argument instanceof Buffer buffer && buffer.isDirect()) {
                words.add(memAddress(buffer));
            } else if (argument == null && TAKE_NULL.contains(name)) {
                words.add(NULL);
            } else if (argument instanceof Boolean flag) {
                words.add(flag ? 1 : 0);
            } else if (argument instanceof Number) {
                words.add(argument);
            } else {
                throw new AssertionError(name + " was given " + argument);
            }
        }
        long result = invoke(name, words.toArray());
        afterwards.forEach(Runnable::run);
        return result;
    }

    /** An integer goes as a whole register, which serves for offsets and sizes too. */
    public static long invoke(String name, Object... words) {
        long function = FUNCTIONS.computeIfAbsent(name, first -> eglGetProcAddress(name));
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer types = stack.mallocPointer(words.length);
            PointerBuffer values = stack.mallocPointer(words.length);
            for (int at = 0; at < words.length; at++) {
                FFIType type = words[at] instanceof Float ? ffi_type_float : ffi_type_sint64;
                types.put(at, type.address());
                values.put(
                        at,
                        words[at] instanceof Float number
                                ? memAddress(stack.floats(number))
                                : memAddress(stack.longs(((Number) words[at]).longValue())));
            }
            FFICIF signature = FFICIF.malloc(stack);
            ffi_prep_cif(signature, FFI_DEFAULT_ABI, ffi_type_sint64, types);
            long result = stack.ncalloc(Long.BYTES, 1, Long.BYTES);
            nffi_call(signature.address(), function, result, values.address());
            return memGetLong(result);
        }
    }
}
