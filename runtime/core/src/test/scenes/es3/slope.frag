#version 450
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 result;
void main() { result = vec4(dFdx(uv.x) * 16.0, dFdy(uv.y) * 8.0, 0.0, 1.0); }
