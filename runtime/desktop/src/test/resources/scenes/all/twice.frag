#version 450
layout(location = 0) in vec2 uv;
layout(set = 0, binding = 0) uniform sampler2D images[2];
layout(location = 0) out vec4 result;
void main() { result = vec4(texture(images[0], uv * 2.0).r, texture(images[1], uv * 2.0).r, 0.0, 1.0); }
