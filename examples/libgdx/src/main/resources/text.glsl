// A fragment shader for SpriteBatch, in libGDX's own dialect, so it is a resource and is not baked.
#ifdef GL_ES
precision mediump float;
#endif
uniform sampler2D u_texture;
uniform float u_range;
varying vec4 v_color;
varying vec2 v_texCoords;

void main() {
    vec3 field = texture2D(u_texture, v_texCoords).rgb;
    float median = max(min(field.r, field.g), min(max(field.r, field.g), field.b));
    gl_FragColor = v_color * clamp((median - 0.5) * u_range + 0.5, 0.0, 1.0);
}
