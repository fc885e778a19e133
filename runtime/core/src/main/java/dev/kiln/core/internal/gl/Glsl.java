package dev.kiln.core.internal.gl;

import static dev.kiln.core.internal.gl.binding.GlConstants.*;
import static dev.kiln.pack.internal.portable.PortableCollectors.toList;

import dev.kiln.core.gpu.GpuException;
import dev.kiln.core.internal.backend.Program;
import dev.kiln.core.internal.gl.binding.Gl;
import dev.kiln.pack.shader.ShaderCode;
import dev.kiln.pack.shader.Stage;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Compiles and links GLSL. */
final class Glsl {
    private Glsl() {}

    /** One stage's text. The name is for messages. */
    record Source(String name, Stage stage, String text) {}

    /**
     * @param attributes the locations of the vertex inputs, which ESSL 1.00 cannot state itself
     * @throws GpuException with the driver's log
     */
    static int link(GlState state, List<Source> sources, List<Integer> attributes) {
        Gl gl = state.gl;
        int program = state.createProgram();
        for (Source source : sources) {
            int shader = gl.createShader(
                    switch (source.stage()) {
                        case VERTEX -> GL_VERTEX_SHADER;
                        case FRAGMENT -> GL_FRAGMENT_SHADER;
                        case COMPUTE -> GL_COMPUTE_SHADER;
                    });
            gl.shaderSource(shader, source.text());
            gl.compileShader(shader);
            String failure = gl.compileFailure(shader);
            gl.attachShader(program, shader);
            // GL keeps a deleted shader alive for as long as it is attached to the program.
            gl.deleteShader(shader);
            refuseIfFailed(state, program, "compile '" + source.name() + "'", failure);
        }
        if (state.driver.es2) {
            attributes.forEach(
                    location -> gl.bindAttribLocation(program, location, ShaderCode.ATTRIBUTE_PREFIX + location));
        }
        gl.linkProgram(program);
        refuseIfFailed(
                state,
                program,
                "link " + sources.stream().map(Source::name).collect(toList()),
                gl.linkFailure(program));
        return program;
    }

    private static void refuseIfFailed(GlState state, int program, String what, @Nullable String log) {
        if (log != null) {
            state.deleteProgram(program);
            throw new GpuException("the driver (" + state.driver.profile + ") cannot " + what + ":\n" + log);
        }
    }

    /** Returns the source of one stage, with the specialisation constants defined as macros after its first line. */
    static Source specialise(ShaderCode code, Program program) {
        ByteBuffer bytes = code.reflection().stage() == Stage.VERTEX
                ? code.bytesFor(program.stages().get(1))
                : code.bytes();
        StringBuilder text = new StringBuilder(StandardCharsets.US_ASCII.decode(bytes));
        for (Program.Constant constant : program.constants()) {
            String value =
                    switch (constant.type()) {
                        case FLOAT -> Float.toString(Float.intBitsToFloat(constant.bits()));
                        case BOOL -> Boolean.toString(constant.bits() != 0);
                        case UINT -> Integer.toUnsignedString(constant.bits()) + "u";
                        default -> Integer.toString(constant.bits());
                    };
            text.insert(
                    text.indexOf("\n") + 1,
                    "#define " + ShaderCode.CONSTANT_MACRO_PREFIX + constant.id() + " (" + value + ")\n");
        }
        return new Source(code.name(), code.reflection().stage(), text.toString());
    }

    /** How many clip distances a stage writes. GL clips only by those that are switched on. */
    static int clipDistances(Source source) {
        Matcher declared = Pattern.compile("float gl_ClipDistance\\[(\\d)\\]").matcher(source.text());
        return source.stage() == Stage.VERTEX && declared.find() ? Integer.parseInt(declared.group(1)) : 0;
    }
}
