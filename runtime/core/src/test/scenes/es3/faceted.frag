#version 450
layout(location = 0) in vec2 slope;
layout(location = 1) flat in float facet;
layout(location = 0) out vec4 result;
void main() { result = vec4(slope, facet, 1.0); }
