#version 450
layout(binding = 1) uniform sampler2D page;
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 pixel;

void main() {
    pixel = texture(page, uv);
}
