#version 450
layout(binding = 0) uniform texture2D picture;
layout(binding = 1) uniform sampler hows[2];
layout(binding = 2) uniform Choice { int how; };
layout(location = 0) out vec4 result;
void main() { result = texture(sampler2D(picture, hows[how]), vec2(1.25, 0.5)); }
