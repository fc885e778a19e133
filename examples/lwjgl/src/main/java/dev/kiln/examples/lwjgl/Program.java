package dev.kiln.examples.lwjgl;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.lwjgl.opengl.GL33C.*;

import dev.kiln.pack.Target;
import dev.kiln.pack.shader.GlResource;
import dev.kiln.pack.shader.PlainUniforms;
import dev.kiln.pack.shader.Shader;
import dev.kiln.pack.shader.ShaderCode;
import java.nio.ByteBuffer;
import java.util.List;
import org.lwjgl.system.MemoryStack;

/**
 * Two baked stages, linked. The shaders here use one descriptor set, so a resource's {@code binding} can serve as its
 * binding point or texture unit.
 */
final class Program {
    private final int name = glCreateProgram();
    private final List<ShaderCode> stages;

    Program(Shader vertex, Shader fragment) {
        stages = List.of(vertex.code(Target.GL33), fragment.code(Target.GL33));
        attach(GL_VERTEX_SHADER, vertex.name(), stages.get(0).bytesFor(stages.get(1)));
        attach(GL_FRAGMENT_SHADER, fragment.name(), stages.get(1).bytes());
        glLinkProgram(name);
        if (glGetProgrami(name, GL_LINK_STATUS) == GL_FALSE) {
            throw new IllegalStateException(stages + ": " + glGetProgramInfoLog(name));
        }
        use();
        stages.forEach(stage -> stage.glResources().forEach(this::place));
    }

    void use() {
        glUseProgram(name);
    }

    /** Sets the push constants. GLSL takes their bytes as one array, which may reach past the block's end. */
    void push(ByteBuffer block) {
        for (ShaderCode stage : stages) {
            for (PlainUniforms array : stage.plainUniforms()) {
                try (MemoryStack stack = MemoryStack.stackPush()) {
                    ByteBuffer bytes = stack.calloc(16 * array.vectors());
                    bytes.put(0, block, array.offset(), Math.min(bytes.limit(), block.limit() - array.offset()));
                    glUniform4uiv(glGetUniformLocation(name, array.name()), bytes.asIntBuffer());
                }
            }
        }
    }

    private void attach(int type, String asset, ByteBuffer glsl) {
        int shader = glCreateShader(type);
        glShaderSource(shader, US_ASCII.decode(glsl));
        glCompileShader(shader);
        if (glGetShaderi(shader, GL_COMPILE_STATUS) == GL_FALSE) {
            throw new IllegalStateException(asset + ": " + glGetShaderInfoLog(shader));
        }
        glAttachShader(name, shader);
        glDeleteShader(shader);
    }

    private void place(GlResource resource) {
        if (resource.kind() == GlResource.Kind.UNIFORM_BLOCK) {
            glUniformBlockBinding(name, glGetUniformBlockIndex(name, resource.name()), resource.binding());
        } else {
            glUniform1i(glGetUniformLocation(name, resource.name()), resource.binding());
        }
    }
}
