#version 450

struct Light { vec3 color; vec2 place; };
layout(binding = 0) uniform Lights { float ambient; Light lights[2]; };

layout(location = 0) in vec2 point;
layout(location = 0) out vec4 color;

void main() {
    color = vec4(vec3(ambient), 1.0);
    for (int i = 0; i < 2; i++) {
        color.rgb += lights[i].color * max(0.0, 1.0 - distance(point, lights[i].place));
    }
}
