#version 450
layout(location = 0) in vec2 uv;
layout(set = 0, binding = 0) uniform sampler2D image;
layout(set = 2, binding = 3) uniform Tint { vec4 color; } tint;
layout(location = 0) out vec4 result;
void main() { result = texture(image, uv) * tint.color; }
