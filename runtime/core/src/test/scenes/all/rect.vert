#version 450
// A rectangle in the pixels of a 32 x 32 target.
layout(location = 0) in vec2 corner;
layout(push_constant) uniform Push { vec4 rect; vec4 color; float depth; } push;
layout(location = 0) out vec2 uv;
layout(location = 1) out vec4 color;
void main() {
    uv = corner;
    color = push.color;
    gl_Position = vec4((push.rect.xy + corner * push.rect.zw) / 16.0 - 1.0, push.depth, 1.0);
}
