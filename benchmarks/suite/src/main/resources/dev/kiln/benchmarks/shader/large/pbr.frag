#version 450
// Forward shading of a metallic-roughness material under the sun, 64 local lights and a probe.
#include "brdf.glsl"
#include "shadows.glsl"

#define MAX_LIGHTS 64
#define POINT 0
#define SPOT 1
#define TUBE 2

struct Light {
    vec3 position;
    float range;
    vec3 color;
    int kind;
    vec3 direction;
    int shadowMap;
    vec2 cone;
    float halfLength;
};

layout(std140, binding = 2) uniform Lighting {
    Light lights[MAX_LIGHTS];
    vec4 harmonics[9];
    vec3 probeMin;
    int lightCount;
    vec3 probeMax;
    float probeLevels;
} lighting;

layout(push_constant) uniform Material {
    vec4 tint;
    vec3 emission;
    float alphaCutoff;
    vec3 sheen;
    float clearCoat;
    float metallic;
    float roughness;
    float relief;
} material;

layout(binding = 6) uniform sampler2D albedoMap;
layout(binding = 7) uniform sampler2D normalMap;
layout(binding = 8) uniform sampler2D surfaceMap;
layout(binding = 9) uniform sampler2D emissionMap;
layout(binding = 10) uniform sampler2D splitSumTable;
layout(binding = 11) uniform samplerCube probe;

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec4 tangent;
layout(location = 3) in vec2 uv;
layout(location = 4) in vec4 clipNow;
layout(location = 5) in vec4 clipBefore;

layout(location = 0) out vec4 outColor;
layout(location = 1) out vec4 outMotion;

mat3 tangentFrame() {
    vec3 n = normalize(gl_FrontFacing ? normal : -normal);
    vec3 t = normalize(tangent.xyz - n * dot(n, tangent.xyz));
    return mat3(t, cross(n, t) * tangent.w, n);
}

// Parallax occlusion mapping, through the heights in the surface map's alpha.
vec2 displace(vec3 toEye) {
    vec2 dx = dFdx(uv);
    vec2 dy = dFdy(uv);
    float layers = mix(32.0, 8.0, abs(toEye.z));
    vec2 stride = toEye.xy / max(toEye.z, 0.1) * material.relief / layers;
    vec2 at = uv;
    float above = 1.0 - textureGrad(surfaceMap, at, dx, dy).a;
    for (float layer = 1.0; layer <= layers && above > 0.0; layer++) {
        float next = 1.0 - textureGrad(surfaceMap, at - stride, dx, dy).a - layer / layers;
        at -= stride * (next < 0.0 ? above / (above - next) : 1.0);
        above = next;
    }
    return at;
}

// Widens the highlight where the normal changes fast, which would otherwise sparkle.
float filterRoughness(float roughness, vec3 n) {
    vec3 dx = dFdx(n);
    vec3 dy = dFdy(n);
    return sqrt(sqrt(saturate(square(square(roughness)) + min(0.3 * (dot(dx, dx) + dot(dy, dy)), 0.2))));
}

vec3 irradiance(vec3 n) {
    vec4 sum = lighting.harmonics[0];
    sum += lighting.harmonics[1] * n.y + lighting.harmonics[2] * n.z + lighting.harmonics[3] * n.x;
    sum += lighting.harmonics[4] * n.x * n.y + lighting.harmonics[5] * n.y * n.z + lighting.harmonics[7] * n.z * n.x;
    sum += lighting.harmonics[6] * (3.0 * square(n.z) - 1.0) + lighting.harmonics[8] * (square(n.x) - square(n.y));
    return max(sum.rgb, 0.0);
}

vec3 ambientLight(Surface surface) {
    vec3 mirrored = reflect(-surface.toEye, surface.normal);
    vec3 exits = max((lighting.probeMax - position) / mirrored, (lighting.probeMin - position) / mirrored);
    vec3 wall = position + mirrored * min(exits.x, min(exits.y, exits.z));
    vec3 direction = wall - 0.5 * (lighting.probeMin + lighting.probeMax);
    vec3 radiance = textureLod(probe, direction, surface.roughness * lighting.probeLevels).rgb;
    vec2 split = texture(splitSumTable, vec2(saturate(dot(surface.normal, surface.toEye)), surface.roughness)).rg;
    vec3 specular = surface.reflectance * split.x + split.y;
    return (irradiance(surface.normal) * surface.diffuse * (1.0 - specular) + radiance * specular) * surface.occlusion;
}

vec3 localLight(Surface surface, Light light) {
    vec3 toLight = light.position - surface.position;
    float window = saturate(1.0 - square(dot(toLight, toLight) / square(light.range)));
    if (window == 0.0) {
        return vec3(0.0);
    }
    float strength = square(window);
    switch (light.kind) {
        case POINT:
            strength *= light.shadowMap >= 0 ? pointShadow(-toLight, light.range) : 1.0;
            break;
        case SPOT:
            strength *= smoothstep(light.cone.x, light.cone.y, dot(-normalize(toLight), light.direction));
            if (strength > 0.0 && light.shadowMap >= 0) {
                strength *= spotShadow(light.shadowMap, surface.position);
            }
            break;
        case TUBE:
            toLight += light.direction * clamp(-dot(toLight, light.direction), -light.halfLength, light.halfLength);
            break;
    }
    return shade(surface, normalize(toLight), light.color * strength / max(dot(toLight, toLight), 1e-4));
}

void main() {
    mat3 basis = tangentFrame();
    vec2 at = material.relief > 0.0 ? displace(normalize((frame.eye - position) * basis)) : uv;
    vec4 albedo = texture(albedoMap, at) * material.tint;
    vec3 properties = texture(surfaceMap, at).rgb;
    vec2 slope = texture(normalMap, at).rg * 2.0 - 1.0;
    vec3 n = normalize(basis * vec3(slope, sqrt(saturate(1.0 - dot(slope, slope)))));
    float roughness = filterRoughness(properties.g * material.roughness, n);
    if (albedo.a < material.alphaCutoff) {
        discard;
    }

    Surface surface = surfaceOf(position, n, albedo.rgb, properties.b * material.metallic, roughness);
    surface.sheen = material.sheen;
    surface.clearCoat = material.clearCoat;
    surface.occlusion = properties.r;

    vec3 color = ambientLight(surface) + texture(emissionMap, at).rgb * material.emission * float(COPY);
    color += shade(surface, frame.sunDirection, frame.sunColor * sunShadow(position, basis[2]));
    for (int i = 0; i < min(lighting.lightCount, MAX_LIGHTS); i++) {
        color += localLight(surface, lighting.lights[i]);
    }
    outColor = vec4(applyFog(color, position), albedo.a);
    outMotion = vec4(0.5 * (clipNow.xy / clipNow.w - clipBefore.xy / clipBefore.w), 0.0, 1.0);
}
