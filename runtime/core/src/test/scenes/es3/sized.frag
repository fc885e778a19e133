#version 450
layout(constant_id = 0) const int COUNT = 3;
layout(binding = 0) uniform Block { vec4 colors[COUNT]; vec4 behind; };
layout(location = 0) out vec4 result;
void main() { result = colors[COUNT - 1] + behind; }
