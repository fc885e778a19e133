package dev.kiln.gdx;

import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import com.badlogic.gdx.utils.GdxRuntimeException;

/** Draws a distance-field font through a batch. It is in libGDX's dialect, since a batch finds its inputs by name. */
final class FieldShader {
    /** The uniform for the field's range, as a share of the page's width and of its height. */
    static final String RANGE = "u_range";

    private static final String VERTEX = """
            attribute vec4 a_position;
            attribute vec4 a_color;
            attribute vec2 a_texCoord0;
            uniform mat4 u_projTrans;
            varying vec4 v_color;
            varying vec2 v_texCoords;

            void main() {
                // A colour that is packed in a float has lost the lowest bit of its alpha.
                v_color = vec4(a_color.rgb, a_color.a * (255.0 / 254.0));
                v_texCoords = a_texCoord0;
                gl_Position = u_projTrans * a_position;
            }
            """;

    /** The range in pixels comes from derivatives, so that edges are a pixel wide under any camera and transform. */
    private static final String FRAGMENT = """
            #if defined(GL_ES) && __VERSION__ < 300
            #extension GL_OES_standard_derivatives : require
            #endif
            #if defined(GL_ES) && defined(GL_FRAGMENT_PRECISION_HIGH)
            precision highp float;
            #elif defined(GL_ES)
            precision mediump float;
            #endif
            uniform sampler2D u_texture;
            uniform vec2 u_range;
            varying vec4 v_color;
            varying vec2 v_texCoords;

            void main() {
                vec2 ranges = v_texCoords / u_range;
                float pixels = max(1.0, 2.0 / (length(dFdx(ranges)) + length(dFdy(ranges))));
                vec3 field = texture2D(u_texture, v_texCoords).rgb;
                float median = max(min(field.r, field.g), min(max(field.r, field.g), field.b));
                float coverage = clamp((median - 0.5) * pixels + 0.5, 0.0, 1.0);
                gl_FragColor = v_color * COVERED;
            }
            """;

    private FieldShader() {}

    static ShaderProgram create(Alpha alpha) {
        String covered = alpha == Alpha.STRAIGHT ? "vec4(1.0, 1.0, 1.0, coverage)" : "coverage";
        ShaderProgram program = new ShaderProgram(VERTEX, FRAGMENT.replace("COVERED", covered));
        if (!program.isCompiled()) {
            String log = program.getLog();
            program.dispose();
            throw new GdxRuntimeException(
                    "this device cannot draw a distance-field font; set font.mode = \"bitmap\". It said: " + log);
        }
        return program;
    }
}
