#version 450
struct Quad { vec2 place; uint color; float side; mat2 turn; };
layout(set = 0, binding = 1) buffer Quads { vec2 shift; Quad quads[]; };
layout(location = 1) out vec4 color;
void main() {
    Quad quad = quads[gl_InstanceIndex];
    vec2 corner = vec2(gl_VertexIndex & 1, gl_VertexIndex >> 1);
    color = unpackUnorm4x8(quad.color);
    gl_Position = vec4((shift + quad.place + quad.turn * corner * quad.side) / 16.0 - 1.0, 0.0, 1.0);
}
