#version 450
// Sphere-traces a colonnade in the hills, with soft shadows, reflections and clouds.
#include "brdf.glsl"
#include "noise.glsl"

#define FAR 200.0

const int GROUND = 0;
const int MARBLE = 1;
const int GOLD = 2;

struct Hit {
    float gap;
    int material;
};

layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 outColor;

float box(vec3 p, vec3 halfSize) {
    vec3 outside = abs(p) - halfSize;
    return length(max(outside, 0.0)) + min(max(outside.x, max(outside.y, outside.z)), 0.0);
}

float torus(vec3 p, float ring, float tube) {
    return length(vec2(length(p.xz) - ring, p.y)) - tube;
}

float cylinder(vec3 p, float radius, float halfHeight) {
    vec2 outside = vec2(length(p.xz) - radius, abs(p.y) - halfHeight);
    return length(max(outside, 0.0)) + min(max(outside.x, outside.y), 0.0);
}

float smoothUnion(float a, float b, float reach) {
    return min(a, b) - square(max(reach - abs(a - b), 0.0)) / (4.0 * reach);
}

Hit nearer(Hit a, Hit b) {
    if (a.gap < b.gap) {
        return a;
    }
    return b;
}

float colonnade(vec3 p) {
    float steps = min(box(p, vec3(9.0, 0.3, 6.0)), box(p - vec3(0.0, 0.5, 0.0), vec3(8.4, 0.3, 5.4)));
    vec3 q = vec3(p.x - 3.0 * clamp(floor(p.x / 3.0 + 0.5), -2.0, 2.0), p.y - 3.8, abs(p.z) - 4.0);
    float flutes = 0.02 * sin(20.0 * atan(q.z, q.x));
    float column = cylinder(q, 0.5 - 0.02 * q.y + flutes, 3.0);
    column = smoothUnion(column, torus(vec3(q.x, abs(q.y) - 2.9, q.z), 0.55, 0.12), 0.1);
    float roof = max(box(p - vec3(0.0, 8.0, 0.0), vec3(7.5, 1.2, 5.0)), 0.9 * (p.y - 9.2 + 0.35 * abs(p.z)));
    return min(min(steps, column), roof) + 0.01 * valueNoise(6.0 * p);
}

float orrery(vec3 p) {
    float gap = length(p) - 0.5;
    for (int i = 0; i < 4; i++) {
        p.xy = rotation(0.3 * frame.time + float(i)) * p.xy;
        p.yz = rotation(0.2 * frame.time) * p.yz;
        gap = smoothUnion(gap, torus(p, 0.9 + 0.3 * float(i), 0.05), 0.2);
    }
    return gap;
}

Hit scene(vec3 p) {
    float hills = 12.0 * fractalNoise(vec3(0.03 * p.xz, float(COPY)), 5) * smoothstep(12.0, 60.0, length(p.xz));
    Hit hit = nearer(Hit(0.6 * (p.y - hills), GROUND), Hit(colonnade(p), MARBLE));
    return nearer(hit, Hit(orrery(p - vec3(0.0, 3.5, 0.0)), GOLD));
}

bool trace(vec3 origin, vec3 direction, out vec3 position, out int material) {
    float travelled = 0.02;
    for (int i = 0; i < 160 && travelled < FAR; i++) {
        position = origin + travelled * direction;
        Hit hit = scene(position);
        material = hit.material;
        if (abs(hit.gap) < 5e-4 * travelled) {
            return true;
        }
        travelled += hit.gap;
    }
    return false;
}

vec3 normalAt(vec3 p) {
    vec3 gradient = vec3(0.0);
    for (int axis = 0; axis < 3; axis++) {
        vec3 offset = vec3(0.0);
        offset[axis] = 1e-3;
        gradient[axis] = scene(p + offset).gap - scene(p - offset).gap;
    }
    return normalize(gradient);
}

float softShadow(vec3 p) {
    float lit = 1.0;
    for (float travelled = 0.05; travelled < 30.0 && lit > 0.01;) {
        float gap = scene(p + travelled * frame.sunDirection).gap;
        lit = min(lit, 12.0 * gap / travelled);
        travelled += clamp(gap, 0.05, 1.0);
    }
    return smoothstep(0.0, 1.0, lit);
}

float openness(vec3 p, vec3 normal) {
    float blocked = 0.0;
    for (int i = 1; i <= 5; i++) {
        float height = 0.12 * float(i);
        blocked += (height - scene(p + height * normal).gap) * exp2(-float(i));
    }
    return saturate(1.0 - 4.0 * blocked);
}

float cloudDensity(vec3 p) {
    float layer = smoothstep(60.0, 66.0, p.y) * (1.0 - smoothstep(74.0, 90.0, p.y));
    return layer * max(fractalNoise(0.015 * p + vec3(0.02 * frame.time, 0.0, 0.0), 4) - 0.5, 0.0);
}

vec3 sky(vec3 origin, vec3 direction) {
    float toSun = dot(direction, frame.sunDirection);
    vec3 clear = mix(frame.fogColor, vec3(0.15, 0.3, 0.7), sqrt(saturate(direction.y)));
    clear += frame.sunColor * smoothstep(0.9995, 0.9999, toSun);
    if (direction.y < 0.03) {
        return clear;
    }
    float phase = 0.64 / (4.0 * PI * pow(1.36 - 1.2 * toSun, 1.5));
    vec3 scattered = vec3(0.0);
    float transmittance = 1.0;
    for (int i = 0; i < 20 && transmittance > 0.02; i++) {
        vec3 p = origin + direction * (60.0 + 1.5 * float(i) - origin.y) / direction.y;
        float absorbed = 1.0 - exp(-1.5 * cloudDensity(p) / direction.y);
        float sunlight = exp(-8.0 * cloudDensity(p + 6.0 * frame.sunDirection));
        scattered += transmittance * absorbed * (frame.fogColor + phase * sunlight * frame.sunColor);
        transmittance *= 1.0 - absorbed;
    }
    return scattered + transmittance * clear;
}

Surface surfaceAt(vec3 p, int material) {
    vec3 normal = normalAt(p);
    if (material == GOLD) {
        return surfaceOf(p, normal, vec3(1.0, 0.77, 0.34), 1.0, 0.2);
    } else if (material == MARBLE) {
        float veins = sqrt(abs(sin(2.0 * p.x + 9.0 * fractalNoise(p, 5))));
        return surfaceOf(p, normal, mix(vec3(0.35, 0.33, 0.3), vec3(0.85), veins), 0.0, 0.35);
    }
    vec3 grass = mix(vec3(0.05, 0.12, 0.02), vec3(0.2, 0.22, 0.05), valueNoise(0.7 * p));
    return surfaceOf(p, normal, mix(vec3(0.2, 0.16, 0.12), grass, smoothstep(0.7, 0.9, normal.y)), 0.0, 0.9);
}

void main() {
    vec4 far = frame.inverseViewProjection * vec4(2.0 * uv - 1.0, 1.0, 1.0);
    vec3 origin = frame.eye;
    vec3 direction = normalize(far.xyz / far.w - origin);
    vec3 color = vec3(0.0);
    vec3 throughput = vec3(1.0);
    for (int bounce = 0; bounce < 3 && luminance(throughput) > 0.02; bounce++) {
        vec3 position;
        int material;
        if (!trace(origin, direction, position, material)) {
            color += throughput * sky(origin, direction);
            break;
        }
        Surface surface = surfaceAt(position, material);
        surface.toEye = -direction;
        vec3 lit = shade(surface, frame.sunDirection, frame.sunColor * softShadow(position));
        lit += surface.diffuse * frame.fogColor * openness(position, surface.normal);
        color += throughput * applyFog(lit, position);
        throughput *= schlickFresnel(surface.reflectance, saturate(dot(surface.normal, surface.toEye)));
        throughput *= 1.0 - surface.roughness;
        origin = position;
        direction = reflect(direction, surface.normal);
    }
    outColor = vec4(color, 1.0);
}
