#version 450
// Each qualifier is the opposite of the fragment stage's. Only a triangle's middle vertex has another facet.
layout(location = 0) in vec2 corner;
layout(location = 0) flat out vec2 slope;
layout(location = 1) out float facet;
void main() {
    slope = corner;
    facet = gl_VertexIndex % 3 == 1 ? 0.0 : 1.0;
    gl_Position = vec4(2.0 * corner - 1.0, 0.0, 1.0);
}
