package dev.kiln.core.internal.gl;

import static dev.kiln.core.internal.gl.binding.GlConstants.*;

import dev.kiln.core.gpu.BufferDesc;
import dev.kiln.core.gpu.BufferUsage;
import dev.kiln.core.gpu.SamplerDesc;
import dev.kiln.core.gpu.VertexFormat;
import dev.kiln.core.internal.backend.Program;
import dev.kiln.pack.shader.Stage;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;

/**
 * Draws the screen's image into the window, flipped as GL needs. ES 2.0 cannot blit, so all versions draw a triangle.
 */
final class Presenter {
    private static final Program.Input CORNER = new Program.Input(0, VertexFormat.FLOAT2, 0, 0, 8, false);

    private static final String VERTEX = """
            attribute vec2 kiln_a0;
            varying vec2 place;
            void main() {
                place = vec2(0.5, -0.5) * kiln_a0 + 0.5;
                gl_Position = vec4(kiln_a0, 0.0, 1.0);
            }
            """;
    private static final String FRAGMENT = """
            uniform sampler2D screen;
            varying vec2 place;
            void main() {
                COLOR = vec4(texture2D(screen, place).rgb, 1.0);
            }
            """;
    private static final String MODERN_VERTEX = """
            #define attribute layout(location = 0) in
            #define varying out
            """;
    private static final String MODERN_FRAGMENT = """
            #define varying in
            #define texture2D texture
            precision highp float;
            out vec4 COLOR;
            """;
    private static final String ES2_FRAGMENT = """
            #define COLOR gl_FragColor
            #ifdef GL_FRAGMENT_PRECISION_HIGH
            precision highp float;
            #else
            precision mediump float;
            #endif
            """;

    private final GlState state;
    private final FixedState fixed;
    private final int program;
    private final GlBuffer triangle;
    private final GlSampler sampler;

    Presenter(GlState state, FixedState fixed) {
        this.state = state;
        this.fixed = fixed;
        boolean es2 = state.driver.es2;
        String version = es2 ? "#version 100\n" : state.driver.backend.isEs() ? "#version 300 es\n" : "#version 330\n";
        program = Glsl.link(
                state,
                List.of(
                        new Glsl.Source("present.vert", Stage.VERTEX, version + (es2 ? "" : MODERN_VERTEX) + VERTEX),
                        new Glsl.Source(
                                "present.frag",
                                Stage.FRAGMENT,
                                version + (es2 ? ES2_FRAGMENT : MODERN_FRAGMENT) + FRAGMENT)),
                List.of(CORNER.location()));
        ByteBuffer corners = ByteBuffer.allocateDirect(3 * CORNER.stride()).order(ByteOrder.nativeOrder());
        corners.asFloatBuffer().put(new float[] {-1, -1, 3, -1, -1, 3});
        triangle = new GlBuffer(state, BufferDesc.of(BufferUsage.VERTEX, corners));
        sampler = GlSampler.create(state, SamplerDesc.nearest());
    }

    void draw(GlImage screen, int width, int height) {
        state.bindFramebuffer(0);
        fixed.open(width, height);
        fixed.viewport(0, 0, width, height);
        fixed.plain();
        state.useProgram(program);
        screen.bind(0, sampler);
        state.enableAttributes(1 << CORNER.location());
        state.pointAttribute(CORNER, triangle.name, 0);
        state.gl.drawArrays(GL_TRIANGLES, 0, 3);
    }

    void release() {
        state.deleteProgram(program);
        triangle.release();
        sampler.release();
    }
}
