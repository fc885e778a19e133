#include "common.glsl"

#define CASCADES 4
#define SHADOW_TAPS 16

layout(std140, binding = 3) uniform Shadows {
    mat4 cascades[CASCADES];
    vec4 splits;
    vec4 texelSizes;
    mat4 spots[8];
    float normalBias;
    float softness;
} shadows;

layout(binding = 4) uniform sampler2DArrayShadow shadowMaps;
layout(binding = 5) uniform samplerCubeShadow pointShadowMap;

float filterShadow(mat4 toMap, vec3 position, int layer) {
    vec4 clip = toMap * vec4(position, 1.0);
    vec3 at = clip.xyz / clip.w;
    at.xy = at.xy * 0.5 + 0.5;
    if (any(lessThan(at, vec3(0.0))) || any(greaterThan(at, vec3(1.0)))) {
        return 1.0;
    }
    vec2 radius = shadows.softness / vec2(textureSize(shadowMaps, 0).xy);
    float turn = 2.0 * PI * fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403)));
    float lit = 0.0;
    for (int i = 0; i < SHADOW_TAPS; i++) {
        lit += texture(shadowMaps, vec4(at.xy + radius * discPoint(i, SHADOW_TAPS, turn), float(layer), at.z));
    }
    return lit / float(SHADOW_TAPS);
}

float cascadeShadow(int cascade, vec3 position, vec3 normal) {
    vec3 lifted = position + normal * shadows.normalBias * shadows.texelSizes[cascade];
    return filterShadow(shadows.cascades[cascade], lifted, cascade);
}

float sunShadow(vec3 position, vec3 normal) {
    float depth = -(frame.view * vec4(position, 1.0)).z;
    int cascade = int(dot(step(shadows.splits, vec4(depth)), vec4(1.0)));
    if (cascade >= CASCADES) {
        return 1.0;
    }
    float lit = cascadeShadow(cascade, position, normal);
    float fade = smoothstep(0.9, 1.0, depth / shadows.splits[cascade]);
    if (fade > 0.0) {
        lit = mix(lit, cascade + 1 < CASCADES ? cascadeShadow(cascade + 1, position, normal) : 1.0, fade);
    }
    return lit;
}

float spotShadow(int map, vec3 position) {
    return filterShadow(shadows.spots[map], position, CASCADES + map);
}

float pointShadow(vec3 fromLight, float range) {
    return texture(pointShadowMap, vec4(fromLight, length(fromLight) / range - 0.002));
}
