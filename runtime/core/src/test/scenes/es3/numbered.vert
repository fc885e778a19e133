#version 450
layout(location = 0) in vec2 corner;
layout(location = 0) out vec2 slope;
layout(location = 1) out float facet;
void main() {
    slope = vec2(0.0);
    facet = float(gl_VertexIndex + 1) / 15.0;
    gl_Position = vec4(corner / 16.0 - 1.0, 0.0, 1.0);
}
