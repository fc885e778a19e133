#version 450
layout(binding = 1) uniform sampler2D page;
layout(push_constant) uniform Ink { vec4 color; float range; };
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 pixel;

void main() {
    vec3 field = texture(page, uv).rgb;
    float median = max(min(field.r, field.g), min(max(field.r, field.g), field.b));
    pixel = color * clamp((median - 0.5) * range + 0.5, 0.0, 1.0);
}
