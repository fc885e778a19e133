#version 450

layout(location = 0) in vec2 corner;
layout(location = 0) out vec2 point;

void main() {
    point = corner;
    gl_Position = vec4(corner, 0.0, 1.0);
}
