#version 450
// The colour holds the layer and the level.
layout(location = 0) in vec2 uv;
layout(location = 1) in vec4 place;
layout(set = 0, binding = 0) uniform sampler2DArray image;
layout(location = 0) out vec4 result;
void main() { result = textureLod(image, vec3(uv, place.x), place.y); }
