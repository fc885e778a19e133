#version 450
// Fewer components than rect.vert writes.
layout(location = 0) in float across;
layout(location = 1) in vec3 tint;
layout(location = 0) out vec4 result;
void main() { result = vec4(tint, step(0.5, across)); }
