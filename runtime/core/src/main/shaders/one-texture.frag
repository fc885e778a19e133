#version 450
// For a batch with one texture, which spares weak GPUs the branches of many-textures.frag.
#include "shade.glsl"

layout(set = 0, binding = 1) uniform sampler2D picture;

vec4 fetch(vec2 at) {
    return texture(picture, at);
}
