#version 450
// These follow the vertex stage's push constants.
layout(push_constant) uniform Push { layout(offset = 48) int red; bool green; vec2 rest; } push;
layout(location = 0) out vec4 result;
void main() { result = vec4(float(push.red) / 255.0, push.green ? 1.0 : 0.0, push.rest); }
