#version 450
layout(push_constant) uniform View { mat4 projection; };
layout(location = 0) in vec4 corner;
layout(location = 0) out vec2 uv;
void main() { uv = corner.zw; gl_Position = projection * vec4(corner.xy, COPY, 1); }
