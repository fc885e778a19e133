#version 450
#include <tint.glsl>
layout(push_constant) uniform Paint { vec4 color; } paint;
layout(location = 0) out vec4 color;
void main() { color = TINT * paint.color; }
