#version 450

layout(location = 0) in vec2 uv;
layout(location = 1) in vec4 tint;
layout(set = 0, binding = 1) uniform sampler2D picture;

layout(set = 1, binding = 0) uniform Wave {
    vec2 center;
    float time;
    float strength;
} wave;

layout(location = 0) out vec4 color;

void main() {
    vec2 away = uv - wave.center;
    float swell = sin(length(away) * 40.0 - wave.time * 6.0) * wave.strength;
    color = texture(picture, uv + away * swell) * tint;
}
