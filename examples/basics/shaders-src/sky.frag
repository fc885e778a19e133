#version 450

layout(location = 2) in vec2 corner;
layout(set = 1, binding = 0) uniform samplerCube sky;
layout(push_constant) uniform View { vec2 ahead; float aspect; } view;
layout(location = 0) out vec4 color;

void main() {
    vec2 offset = (corner - 0.5) * vec2(view.aspect, -1.0);
    vec2 right = vec2(view.ahead.y, -view.ahead.x);
    vec2 level = view.ahead + right * offset.x;
    color = texture(sky, vec3(level.x, offset.y, level.y));
}
