#version 450
layout(local_size_x = 4) in;
struct Quad { vec2 place; uint color; float side; mat2 turn; };
layout(set = 0, binding = 1) buffer Quads { vec2 shift; Quad quads[]; };
layout(push_constant) uniform Push { float row; } push;
void main() {
    uint n = gl_GlobalInvocationID.x;
    quads[n] = Quad(vec2(4u * n, quads[n].place.y + push.row), 0xFF000000u + 30u * n, 4.0, mat2(1.0));
}
