#version 450
layout(location = 1) in vec4 tint;
layout(location = 0) out vec4 first;
layout(location = 1) out vec4 second;
void main() { first = tint; second = tint * -8.0; }
