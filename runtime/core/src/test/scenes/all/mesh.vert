#version 450
layout(location = 0) in vec2 position;
layout(location = 2) in vec4 tint;
layout(location = 1) out vec4 color;
void main() {
    color = tint;
    gl_PointSize = 4.0;
    gl_Position = vec4(position / 16.0 - 1.0, 0.0, 1.0);
}
