#version 450
layout(location = 1) in vec4 direction;
layout(set = 0, binding = 0) uniform samplerCube image;
layout(location = 0) out vec4 result;
void main() { result = texture(image, direction.xyz); }
