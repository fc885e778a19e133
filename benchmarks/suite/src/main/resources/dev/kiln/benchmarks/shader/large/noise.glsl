#ifndef NOISE_GLSL
#define NOISE_GLSL

#include "common.glsl"

uint scramble(uint x) {
    x = (x ^ (x >> 15u)) * 2654435761u;
    x = (x ^ (x >> 13u)) * 1597334677u;
    return x ^ (x >> 16u);
}

float random(ivec3 cell) {
    uvec3 bits = uvec3(cell);
    return float(scramble(bits.x + scramble(bits.y + scramble(bits.z))) >> 8u) / 16777216.0;
}

float valueNoise(vec3 p) {
    ivec3 cell = ivec3(floor(p));
    vec3 t = fract(p);
    t = t * t * (3.0 - 2.0 * t);
    vec4 low = vec4(
        random(cell), random(cell + ivec3(1, 0, 0)), random(cell + ivec3(0, 1, 0)), random(cell + ivec3(1, 1, 0)));
    vec4 high = vec4(
        random(cell + ivec3(0, 0, 1)), random(cell + ivec3(1, 0, 1)),
        random(cell + ivec3(0, 1, 1)), random(cell + ivec3(1, 1, 1)));
    vec4 face = mix(low, high, t.z);
    vec2 edge = mix(face.xy, face.zw, t.y);
    return mix(edge.x, edge.y, t.x);
}

float fractalNoise(vec3 p, int octaves) {
    float sum = 0.0;
    float amplitude = 0.5;
    for (int i = 0; i < octaves; i++) {
        sum += amplitude * valueNoise(p);
        p.xz = rotation(0.7) * p.xz;
        p *= 2.03;
        amplitude *= 0.5;
    }
    return sum;
}

#endif
