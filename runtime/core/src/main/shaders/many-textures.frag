#version 450
#include "shade.glsl"

// OpenGL ES 2.0 promises only eight.
#if KILN_GLES20
layout(set = 0, binding = 1) uniform sampler2D pictures[8];
#else
layout(set = 0, binding = 1) uniform sampler2D pictures[10];
#endif

// Most targets take only constant indices. A quad has one slot, so neighbouring pixels take the same branch.
vec4 fetch(vec2 at) {
    float slot = look.x;
    if (slot < 4.0) {
        if (slot < 2.0) {
            if (slot < 1.0) return texture(pictures[0], at);
            return texture(pictures[1], at);
        }
        if (slot < 3.0) return texture(pictures[2], at);
        return texture(pictures[3], at);
    }
#if !KILN_GLES20
    if (slot > 9.0) return texture(pictures[9], at);
    if (slot > 8.0) return texture(pictures[8], at);
#endif
    if (slot < 6.0) {
        if (slot < 5.0) return texture(pictures[4], at);
        return texture(pictures[5], at);
    }
    if (slot < 7.0) return texture(pictures[6], at);
    return texture(pictures[7], at);
}
