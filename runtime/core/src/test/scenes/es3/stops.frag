#version 450
// Shows the range of a half float, at 8 steps for each doubling.
layout(location = 0) in vec2 uv;
layout(set = 0, binding = 0) uniform sampler2D image;
layout(location = 0) out vec4 result;
void main() { result = vec4(log2(1.0 + texture(image, uv).rgb * 4096.0) * 8.0 / 255.0, 1.0); }
