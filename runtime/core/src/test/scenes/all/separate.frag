#version 450
layout(location = 0) in vec2 uv;
layout(set = 0, binding = 4) uniform texture2D left;
layout(set = 1, binding = 0) uniform texture2D right;
layout(set = 1, binding = 7) uniform sampler how;
layout(location = 0) out vec4 result;
void main() {
    result = vec4(texture(sampler2D(left, how), uv * 2.0).r, texture(sampler2D(right, how), uv * 2.0).g, 0.0, 1.0);
}
