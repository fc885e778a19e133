#version 450
layout(location = 0) in vec2 uv;
layout(set = 0, binding = 0) uniform sampler2DShadow shadow;
layout(set = 0, binding = 1) uniform sampler2D depth;
layout(location = 0) out vec4 result;
void main() { result = vec4(texture(shadow, vec3(uv, 0.5)), texture(depth, uv).r, 0.0, 1.0); }
