#version 450
// The colour holds the scale and the offset of the coordinates.
layout(location = 0) in vec2 uv;
layout(location = 1) in vec4 window;
layout(set = 0, binding = 0) uniform sampler2D image;
layout(location = 0) out vec4 result;
void main() { result = texture(image, uv * window.xy + window.zw); }
