package dev.kiln.pipeline.kinds.shader;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.kiln.pack.Target;
import dev.kiln.pack.shader.Shader;
import dev.kiln.testing.Bakery;

/** Short ways to write and read back test shaders. */
final class Glsl {
    static final String ALL_TARGETS = "shader.targets=['vulkan','gl43','gl33','gles32','gles30','gles20']";

    private Glsl() {}

    /** A fragment stage with the output {@code result}. The declarations start on line 2. */
    static String fragment(String declarations, String body) {
        return "#version 450\n" + declarations + "\nlayout(location = 0) out vec4 result; void main() { " + body
                + " }\n";
    }

    /** The declarations start on line 2. */
    static String vertex(String declarations, String body) {
        return "#version 450\n" + declarations + "\nvoid main() { gl_Position = vec4(0); " + body + " }\n";
    }

    static Shader shader(Bakery bakery, String name) {
        return bakery.pack().get(Shader.KIND.key(name));
    }

    static String text(Shader shader, Target target) {
        return US_ASCII.decode(shader.code(target).bytes()).toString();
    }
}
