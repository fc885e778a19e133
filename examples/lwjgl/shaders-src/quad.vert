#version 450
layout(binding = 0) uniform View { mat4 projection; };
layout(location = 0) in vec2 position;
layout(location = 1) in vec2 pageUv;
layout(location = 0) out vec2 uv;

void main() {
    uv = pageUv;
    gl_Position = projection * vec4(position, 0.0, 1.0);
}
