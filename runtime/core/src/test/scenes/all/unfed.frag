#version 450
layout(location = 5) in vec4 absent;
layout(location = 0) out vec4 result;
void main() { result = absent; }
