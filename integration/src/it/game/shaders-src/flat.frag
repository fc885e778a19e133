#version 450
#include "lib/tint.glsl"
layout(push_constant) uniform Paint { float strength; } paint;
layout(location = 0) out vec4 color;
void main() { color = TINT * paint.strength; }
