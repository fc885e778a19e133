#version 450
layout(location = 0) out vec4 result;
void main() { result = vec4((gl_FragCoord.xy - 0.5) * 8.0 / 255.0, gl_FragCoord.z, 1.0); }
