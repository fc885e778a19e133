#version 450
layout(location = 0) in vec2 uv;
layout(binding = 0) uniform texture2D picture;
layout(binding = 1) uniform sampler first;
layout(binding = 2) uniform sampler second;
layout(location = 0) out vec4 result;
void main() {
    result = vec4(texture(sampler2D(picture, first), uv * 2.0).r, texture(sampler2D(picture, second), uv * 2.0).r, 0.0, 1.0);
}
