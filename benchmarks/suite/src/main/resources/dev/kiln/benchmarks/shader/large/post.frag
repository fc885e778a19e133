#version 450
// Temporal anti-aliasing, ambient occlusion, motion blur, depth of field, bloom, tone mapping and grading in one pass.
#include "noise.glsl"

layout(std140, binding = 1) uniform Lens {
    mat3 whiteBalance;
    vec3 lift;
    float focusDistance;
    vec3 gain;
    float aperture;
    float bloom;
    float vignette;
    float grain;
    float shutter;
    float occlusionRadius;
    float saturation;
} lens;

layout(binding = 2) uniform sampler2D colorMap;
layout(binding = 3) uniform sampler2D depthMap;
layout(binding = 4) uniform sampler2D motionMap;
layout(binding = 5) uniform sampler2D historyMap;
layout(binding = 6) uniform sampler2D bloomMap;
layout(binding = 7) uniform sampler3D gradeTable;

layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 outColor;
layout(location = 1) out vec4 outHistory;

vec3 toYCoCg(vec3 c) {
    return vec3(dot(c, vec3(0.25, 0.5, 0.25)), 0.5 * (c.r - c.b), dot(c, vec3(-0.25, 0.5, -0.25)));
}

vec3 fromYCoCg(vec3 c) {
    return vec3(c.x + c.y - c.z, c.x + c.z, c.x - c.y - c.z);
}

float viewDepth(vec2 at) {
    float near = frame.clipPlanes.x;
    float far = frame.clipPlanes.y;
    return near * far / (far - textureLod(depthMap, at, 0.0).r * (far - near));
}

vec3 worldPosition(vec2 at) {
    vec4 p = frame.inverseViewProjection * vec4(2.0 * at - 1.0, textureLod(depthMap, at, 0.0).r, 1.0);
    return p.xyz / p.w;
}

vec4 catmullRomWeights(float t) {
    return 0.5 * vec4(
        ((2.0 - t) * t - 1.0) * t, (3.0 * t - 5.0) * t * t + 2.0, ((4.0 - 3.0 * t) * t + 1.0) * t, (t - 1.0) * t * t);
}

vec3 history(vec2 at) {
    vec2 texel = at * frame.resolution - 0.5;
    vec4 across = catmullRomWeights(fract(texel.x));
    vec4 down = catmullRomWeights(fract(texel.y));
    vec3 sum = vec3(0.0);
    for (int y = 0; y < 4; y++) {
        for (int x = 0; x < 4; x++) {
            ivec2 tap = clamp(ivec2(floor(texel)) + ivec2(x - 1, y - 1), ivec2(0), ivec2(frame.resolution) - 1);
            sum += across[x] * down[y] * texelFetch(historyMap, tap, 0).rgb;
        }
    }
    return max(sum, 0.0);
}

// Blends in the last frame, held to the spread of the colours around this pixel.
vec3 resolve(out vec2 motion) {
    vec3 mean = vec3(0.0);
    vec3 squares = vec3(0.0);
    vec3 nearest = vec3(uv, 1e9);
    for (int y = -1; y <= 1; y++) {
        for (int x = -1; x <= 1; x++) {
            vec2 at = uv + vec2(x, y) / frame.resolution;
            vec3 tap = toYCoCg(textureLod(colorMap, at, 0.0).rgb);
            mean += tap / 9.0;
            squares += tap * tap / 9.0;
            float depth = viewDepth(at);
            nearest = depth < nearest.z ? vec3(at, depth) : nearest;
        }
    }
    motion = textureLod(motionMap, nearest.xy, 0.0).xy;
    vec3 current = textureLod(colorMap, uv, 0.0).rgb;
    if (saturate(uv - motion) != uv - motion) {
        return current;
    }
    vec3 spread = 1.25 * sqrt(max(squares - mean * mean, 0.0));
    vec3 before = fromYCoCg(clamp(toYCoCg(history(uv - motion)), mean - spread, mean + spread));
    vec2 weights = vec2(0.1, 0.9) / (1.0 + vec2(luminance(current), luminance(before)));
    return (weights.x * current + weights.y * before) / (weights.x + weights.y);
}

float ambientOcclusion(float jitter) {
    vec3 centre = worldPosition(uv);
    vec3 normal = normalize(cross(dFdy(centre), dFdx(centre)));
    float radius = lens.occlusionRadius / viewDepth(uv);
    float blocked = 0.0;
    for (int i = 0; i < 12; i++) {
        vec3 toTap = worldPosition(uv + radius * discPoint(i, 12, 2.0 * PI * jitter)) - centre;
        float falloff = saturate(1.0 - dot(toTap, toTap) / square(lens.occlusionRadius));
        blocked += falloff * max(dot(normal, toTap) / (length(toTap) + 1e-3) - 0.05, 0.0);
    }
    return saturate(1.0 - blocked / 6.0);
}

vec3 motionBlur(vec3 color, vec2 motion, float jitter) {
    int taps = int(min(length(motion * frame.resolution) * lens.shutter, 16.0));
    float depth = viewDepth(uv);
    vec4 sum = vec4(color, 1.0);
    for (int i = 0; i < taps; i++) {
        vec2 at = uv + motion * lens.shutter * ((float(i) + jitter) / float(taps) - 0.5);
        sum += vec4(textureLod(colorMap, at, 0.0).rgb, 1.0) * saturate(1.0 + depth - viewDepth(at));
    }
    return sum.rgb / sum.a;
}

float blurRadius(vec2 at) {
    return min(lens.aperture * abs(1.0 - lens.focusDistance / viewDepth(at)), 16.0);
}

vec3 depthOfField(vec3 color, float jitter) {
    float radius = blurRadius(uv);
    vec4 sum = vec4(color, 1.0);
    for (int i = 0; i < 32 && radius > 0.5; i++) {
        vec2 offset = radius * discPoint(i, 32, 2.0 * PI * jitter);
        vec2 at = uv + offset / frame.resolution;
        sum += vec4(textureLod(colorMap, at, 0.0).rgb, 1.0) * saturate(blurRadius(at) - length(offset) + 1.0);
    }
    return sum.rgb / sum.a;
}

vec3 glow() {
    const float tent[3] = float[](0.25, 0.5, 0.25);
    vec3 sum = vec3(0.0);
    for (int level = 0; level < 5; level++) {
        vec2 texel = 1.0 / vec2(textureSize(bloomMap, level));
        for (int i = 0; i < 9; i++) {
            vec2 at = uv + texel * vec2(i % 3 - 1, i / 3 - 1);
            sum += tent[i % 3] * tent[i / 3] * textureLod(bloomMap, at, float(level)).rgb;
        }
    }
    return sum / 5.0;
}

vec3 toneMap(vec3 color) {
    color = max(lens.whiteBalance * color * frame.exposure, 0.0);
    float peak = max(max(color.r, color.g), max(color.b, 1e-5));
    float mapped = pow(peak, 1.3) / (pow(peak, 1.3) + 0.5);
    return mix(color / peak, vec3(1.0), pow(mapped, 6.0)) * mapped;
}

vec3 grade(vec3 color) {
    color = mix(vec3(luminance(color)), color, lens.saturation);
    color = saturate(lens.gain * (color + lens.lift * (1.0 - color)));
    vec3 encoded = mix(12.92 * color, 1.055 * pow(color, vec3(1.0 / 2.4)) - 0.055, step(0.0031308, color));
    float size = float(textureSize(gradeTable, 0).x);
    return texture(gradeTable, (encoded * (size - 1.0) + 0.5) / size).rgb;
}

void main() {
    float jitter = random(ivec3(gl_FragCoord.xy, int(60.0 * frame.time) + COPY));
    vec2 motion;
    vec3 color = resolve(motion);
    outHistory = vec4(color, 1.0);
    color = depthOfField(motionBlur(color, motion, jitter), jitter) * ambientOcclusion(jitter);
    color = mix(color, glow(), lens.bloom);
    color /= square(1.0 + lens.vignette * dot(uv - 0.5, uv - 0.5));
    outColor = vec4(grade(toneMap(color)) + (jitter - 0.5) * (lens.grain + 1.0 / 255.0), 1.0);
}
