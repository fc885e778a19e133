#version 450
layout(location = 0) in vec2 uv;
layout(set = 0, binding = 0) uniform sampler2D images[2];
layout(location = 0) out vec4 result;
void main() {
    result = vec4(0.0, 0.0, 0.0, 1.0);
    for (int i = 0; i < 2; i++) {
        result.rg += texture(images[i], uv * 2.0).r * vec2(1 - i, i);
    }
}
