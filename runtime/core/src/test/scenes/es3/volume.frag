#version 450
// The colour holds the third coordinate and the level.
layout(location = 0) in vec2 uv;
layout(location = 1) in vec4 place;
layout(set = 0, binding = 0) uniform sampler3D image;
layout(location = 0) out vec4 result;
void main() { result = textureLod(image, vec3(uv, place.x), place.y); }
