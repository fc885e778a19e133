package dev.kiln.pipeline.kinds.shader;

import static org.lwjgl.system.MemoryUtil.*;

import dev.kiln.lwjgl.Natives;
import dev.kiln.pack.Target;
import dev.kiln.pack.shader.GlResource;
import dev.kiln.testing.Command;
import dev.kiln.testing.Needs;
import java.io.IOException;
import java.nio.IntBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.lwjgl.system.APIUtil;
import org.lwjgl.system.JNI;
import org.lwjgl.system.SharedLibrary;

/** Links and draws GLSL on Mesa, in a process of its own where Mesa offers no more than one target. */
final class Mesa {
    static final int PIXELS = 16;

    /** The size of the storage buffer that a draw has. Each of its floats is its own offset in bytes. */
    static final int STORAGE_BYTES = 4096;

    private static final long RGBA32UI = 0x8D70;
    private static final long RGBA_INTEGER = 0x8D99;
    private static final long UNSIGNED_INT = 0x1405;

    private static final String NO_ES31 =
            "-GL_ARB_ES3_1_compatibility -GL_ARB_ES3_2_compatibility -GL_ARB_shader_storage_buffer_object";

    private static SharedLibrary egl;

    private Mesa() {}

    /** A line for each pair of a vertex and a fragment file that does not link. */
    static List<String> linkFaults(Target target, List<Path> pairs) {
        return run(target, "link", pairs).lines().toList();
    }

    /** The words of a row of {@link #PIXELS} {@code uvec4} pixels that a pair draws with three vertices. */
    static int[] draw(Target target, Path vertex, Path fragment) {
        return Arrays.stream(
                        run(target, "draw", List.of(vertex, fragment)).strip().split(" "))
                .mapToInt(Integer::parseInt)
                .toArray();
    }

    private static String run(Target target, String action, List<Path> files) {
        Needs.linux("where libEGL.so.1 is Mesa's");
        Command.Result result = Command.java(Mesa.class.getName(), target.name(), action, files)
                .env("MESA_SHADER_CACHE_DISABLE", true)
                .env(restriction(target))
                .run();
        Needs.that(!result.err().contains("no GL context") && !result.err().contains("libEGL.so"), "Mesa's EGL");
        return result.ok().out();
    }

    private static Map<String, String> restriction(Target target) {
        return switch (target) {
            case GL43 -> Map.of("MESA_GL_VERSION_OVERRIDE", "4.3", "MESA_GLSL_VERSION_OVERRIDE", "430");
            case GL33 ->
                Map.of(
                        "MESA_GL_VERSION_OVERRIDE", "3.3",
                        "MESA_GLSL_VERSION_OVERRIDE", "330",
                        "MESA_EXTENSION_OVERRIDE", NO_ES31 + " -GL_ARB_gpu_shader5 -GL_ARB_shading_language_packing");
            case GLES30 -> Map.of("MESA_GLES_VERSION_OVERRIDE", "3.0", "MESA_EXTENSION_OVERRIDE", NO_ES31);
            case GLES20 ->
                Map.of(
                        "MESA_GLES_VERSION_OVERRIDE",
                        "2.0",
                        "MESA_EXTENSION_OVERRIDE",
                        NO_ES31 + " -GL_ARB_ES3_compatibility");
            default -> Map.of();
        };
    }

    public static void main(String[] arguments) throws IOException {
        Natives.prepare();
        makeContext(Target.valueOf(arguments[0]));
        for (int i = 2; i < arguments.length; i += 2) {
            long program = link(Path.of(arguments[i]), Path.of(arguments[i + 1]));
            if (arguments[1].equals("draw")) {
                drawRow(program);
            }
        }
    }

    private static void makeContext(Target target) {
        long surfaceless = 0x31DD;
        int majorVersion = 0x3098;
        int minorVersion = 0x30FB;
        int end = 0x3038;
        int version = Integer.parseInt(target.name().replaceAll("\\D", ""));
        egl = APIUtil.apiCreateLibrary("libEGL.so.1");
        long display = egl("eglGetPlatformDisplay", surfaceless);
        egl("eglInitialize", display);
        egl("eglBindAPI", target.isEs() ? 0x30A0 : 0x30A2);
        IntBuffer attributes =
                memAllocInt(5).put(0, new int[] {majorVersion, version / 10, minorVersion, version % 10, end});
        long context = egl("eglCreateContext", display, 0, 0, memAddress(attributes));
        if (context == 0 || (int) egl("eglMakeCurrent", display, 0, 0, context) == 0) {
            throw new IllegalStateException("no GL context");
        }
    }

    private static long link(Path vertex, Path fragment) throws IOException {
        long program = gl("glCreateProgram");
        StringBuilder logs = new StringBuilder();
        for (Path file : List.of(vertex, fragment)) {
            long shader = gl("glCreateShader", file == vertex ? 0x8B31 : 0x8B30);
            gl(
                    "glShaderSource",
                    shader,
                    1,
                    memAllocPointer(1).put(0, memUTF8(Files.readString(file))).address());
            gl("glCompileShader", shader);
            gl("glAttachShader", program, shader);
            logs.append(log("glGetShaderInfoLog", shader));
        }
        gl("glLinkProgram", program);
        IntBuffer linked = memCallocInt(1);
        gl("glGetProgramiv", program, 0x8B82, memAddress(linked));
        if (linked.get(0) == 0) {
            System.out.println(vertex + " + " + fragment + ": " + logs + log("glGetProgramInfoLog", program));
        }
        return program;
    }

    private static void drawRow(long program) {
        long framebuffer = 0x8D40;
        long renderbuffer = 0x8D41;

        long firstColor = 0x8CE0;

        long triangles = 4;
        long pixels = generate("glGenRenderbuffers");
        gl("glBindRenderbuffer", renderbuffer, pixels);
        gl("glRenderbufferStorage", renderbuffer, RGBA32UI, PIXELS, 1);
        gl("glBindFramebuffer", framebuffer, generate("glGenFramebuffers"));
        gl("glFramebufferRenderbuffer", framebuffer, firstColor, renderbuffer, pixels);
        gl("glBindVertexArray", generate("glGenVertexArrays"));
        gl("glViewport", 0, 0, PIXELS, 1);
        gl("glUseProgram", program);
        bindCountingWords(program);
        gl("glDrawArrays", triangles, 0, 3);
        IntBuffer words = memCallocInt(4 * PIXELS);
        gl("glReadPixels", 0, 0, PIXELS, 1, RGBA_INTEGER, UNSIGNED_INT, memAddress(words));
        StringJoiner line = new StringJoiner(" ");
        while (words.hasRemaining()) {
            line.add(Integer.toString(words.get()));
        }
        System.out.println(line);
    }

    /** Gives the fragment stage a lowered storage buffer at binding 0 whose range crosses a row of its texture. */
    private static void bindCountingWords(long program) {
        long texture2d = 0x0DE1;
        long nearest = 0x2600;
        int first = 4 * (GlResource.STORAGE_TEXTURE_WIDTH - 8);
        IntBuffer words = memAllocInt(2 * 4 * GlResource.STORAGE_TEXTURE_WIDTH);
        for (int i = 0; i < words.capacity(); i++) {
            words.put(i, Float.floatToIntBits(4 * (i - first)));
        }
        gl("glBindTexture", texture2d, generate("glGenTextures"));
        gl("glTexParameteri", texture2d, 0x2800, nearest);
        gl("glTexParameteri", texture2d, 0x2801, nearest);
        gl(
                "glTexImage2D",
                texture2d,
                0,
                RGBA32UI,
                GlResource.STORAGE_TEXTURE_WIDTH,
                2,
                0,
                RGBA_INTEGER,
                UNSIGNED_INT,
                memAddress(words));
        long range = gl("glGetUniformLocation", program, memAddress(memASCII("kiln_fs_0_0" + GlResource.RANGE_SUFFIX)));
        gl("glUniform2i", range, 4L * first, STORAGE_BYTES);
    }

    private static long generate(String function) {
        IntBuffer name = memCallocInt(1);
        gl(function, 1, memAddress(name));
        return name.get(0);
    }

    private static String log(String function, long object) {
        long text = nmemCalloc(1, 400);
        gl(function, object, 400, 0, text);
        return memUTF8(text).replace('\n', ' ');
    }

    private static long gl(String function, long... arguments) {
        return (int) call(egl("eglGetProcAddress", memAddress(memASCII(function))), arguments);
    }

    private static long egl(String function, long... arguments) {
        return call(egl.getFunctionAddress(function), arguments);
    }

    /** A C function ignores the arguments that it does not take, so one shape of call serves for all. */
    private static long call(long function, long[] given) {
        long[] a = Arrays.copyOf(given, 10);
        return JNI.invokePPPPPPPPPPP(a[0], a[1], a[2], a[3], a[4], a[5], a[6], a[7], a[8], a[9], function);
    }
}
