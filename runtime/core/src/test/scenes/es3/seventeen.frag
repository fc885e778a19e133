#version 450
layout(binding = 0) uniform texture2D picture;
layout(binding = 1) uniform sampler hows[17];
layout(location = 0) out vec4 result;
void main() { result = texture(sampler2D(picture, hows[16]), vec2(0.5)); }
