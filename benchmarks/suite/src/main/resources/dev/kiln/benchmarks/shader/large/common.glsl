#ifndef COMMON_GLSL
#define COMMON_GLSL

#define PI 3.14159265
#define saturate(x) clamp(x, 0.0, 1.0)

layout(std140, binding = 0) uniform Frame {
    mat4 view;
    mat4 viewProjection;
    mat4 previousViewProjection;
    mat4 inverseViewProjection;
    vec3 eye;
    float time;
    vec3 sunDirection;
    float exposure;
    vec3 sunColor;
    float fogDensity;
    vec3 fogColor;
    float fogFalloff;
    vec2 resolution;
    vec2 clipPlanes;
} frame;

float square(float x) {
    return x * x;
}

float luminance(vec3 color) {
    return dot(color, vec3(0.2126, 0.7152, 0.0722));
}

mat2 rotation(float angle) {
    float s = sin(angle);
    float c = cos(angle);
    return mat2(c, s, -s, c);
}

// Point i of n, spread evenly over the unit disc by the golden angle.
vec2 discPoint(int i, int n, float turn) {
    float angle = float(i) * 2.3999632 + turn;
    return sqrt((float(i) + 0.5) / float(n)) * vec2(cos(angle), sin(angle));
}

// Fog that thins out exponentially with height, integrated along the ray from the eye.
vec3 applyFog(vec3 color, vec3 position) {
    vec3 ray = position - frame.eye;
    float rise = ray.y * frame.fogFalloff;
    float thinning = abs(rise) > 1e-3 ? (1.0 - exp(-rise)) / rise : 1.0;
    float depth = frame.fogDensity * exp(-frame.eye.y * frame.fogFalloff) * length(ray) * thinning;
    float glow = pow(saturate(dot(normalize(ray), frame.sunDirection)), 8.0);
    return mix(frame.fogColor + glow * frame.sunColor, color, exp(-depth));
}

#endif
