#version 450
layout(push_constant) uniform Push { layout(offset = 36) int which; } push;
layout(set = 0, binding = 0) uniform sampler2D images[3];
layout(location = 0) out vec4 result;
void main() { result = texture(images[push.which], vec2(0.5)); }
