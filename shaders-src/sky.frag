#version 450

// The sky, and the lake that mirrors it. Lengths are in heights of the screen, and y is up from the horizon.

#include "noise.glsl"

layout(location = 2) in vec2 place;

layout(set = 1, binding = 0) uniform Sky {
    vec3 zenith;
    float horizon; // from the top of the screen
    vec3 haze;
    float night; // from 0 to 1
    vec3 light;
    float time;
    vec2 sun;
    float drift; // how far the clouds have moved
} sky;

layout(location = 0) out vec4 color;

const float ASPECT = 16.0 / 9.0;

vec3 stars(vec2 at) {
    vec2 cell = floor(at * 34.0);
    float chance = hash(cell);
    vec2 star = cell + 0.2 + 0.6 * vec2(hash(cell + 31.0), fract(chance * 57.0));
    float twinkle = 0.7 + 0.3 * sin(sky.time * 2.5 + chance * 90.0);
    return vec3(max(0.0, 1.0 - distance(at * 34.0, star) * 13.0) * twinkle * max(0.0, chance * 3.6 - 1.8));
}

vec3 aurora(vec2 at) {
    float x = at.x + sky.drift;
    float above = at.y - 0.31 - 0.05 * sin(x * 3.1 + sky.time * 0.21) - 0.025 * sin(x * 7.3 - sky.time * 0.34);
    float folds = 0.45 + 0.55 * noise(vec2(x * 26.0 + above * 9.0, sky.time * 0.4));
    float curtain = smoothstep(-0.03, 0.02, above) * exp(-max(above, 0.0) * 9.0) * folds;
    return curtain * mix(vec3(0.05, 0.55, 0.38), vec3(0.55, 0.15, 0.75), clamp(above * 5.0, 0.0, 1.0));
}

float clouds(vec2 at) {
    vec2 stretched = vec2((at.x + sky.drift) * 2.2, at.y * 17.0);
    float vapour = 0.68 * noise(stretched) + 0.32 * noise(stretched * vec2(3.1, 2.3) + 5.0);
    return smoothstep(0.55, 0.8, vapour) * smoothstep(0.08, 0.25, at.y);
}

vec3 air(vec2 at) {
    float fromSun = distance(at, sky.sun);
    float radius = mix(0.085, 0.045, sky.night);
    vec3 air = mix(sky.haze, sky.zenith, smoothstep(-0.05, 0.62, at.y));
    air += sky.light * exp(-fromSun * 5.0) * mix(0.5, 0.25, sky.night);
    air += (stars(at) * smoothstep(0.1, 0.35, at.y) + aurora(at) * sky.night) * sky.night;
    air = mix(air, sky.light * 0.5 + 0.55, 1.0 - smoothstep(radius - 0.002, radius + 0.002, fromSun));
    return mix(air, sky.haze + sky.light * exp(-fromSun * 3.0) * 0.4, clouds(at) * mix(0.55, 0.2, sky.night));
}

void main() {
    vec2 at = vec2(place.x * ASPECT, sky.horizon - place.y);
    float depth = max(-at.y, 0.0);
    float lake = step(at.y, 0.0);

    // Ripples are wider near the viewer, and push the mirrored sky sideways.
    float near = 1.0 / (depth + 0.16);
    float ripple = noise(vec2((at.x - sky.sun.x) * near * 2.5 + sky.drift * 30.0, near * 34.0 + sky.time * 0.9));
    vec3 seen = air(vec2(at.x + (ripple - 0.5) * depth * 0.55, abs(at.y) * (1.0 + 0.25 * lake)));
    float glitter = smoothstep(0.68, 0.85, ripple) * exp(-abs(at.x - sky.sun.x) * 6.0);
    vec3 water = mix(seen * (0.45 + 0.7 * sky.light), sky.zenith * 0.7, 0.15 + depth * 0.9) + sky.light * glitter * 0.3;

    // A little grain hides the steps of the gradients.
    color = vec4(mix(seen, water, lake) + (hash(place * 1913.0) - 0.5) / 255.0, 1.0);
}
