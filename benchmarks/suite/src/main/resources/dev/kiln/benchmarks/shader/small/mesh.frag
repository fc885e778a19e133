#version 450
#include "lighting.glsl"
struct Light { vec3 at; vec3 color; };
layout(binding = 1) uniform Lights { Light lights[8]; };
layout(location = 0) in vec3 world;
layout(location = 0) out vec4 color;
void main() {
    vec3 normal = normalize(cross(dFdx(world), dFdy(world)));
    color = vec4(COPY);
    for (int i = 0; i < 8; i++) color.rgb += lit(normal, lights[i].at - world, lights[i].color);
}
