#ifndef BRDF_GLSL
#define BRDF_GLSL

#include "common.glsl"

struct Surface {
    vec3 position;
    vec3 normal;
    vec3 toEye;
    vec3 diffuse;
    vec3 reflectance;
    vec3 sheen;
    float roughness;
    float clearCoat;
    float occlusion;
};

Surface surfaceOf(vec3 position, vec3 normal, vec3 albedo, float metallic, float roughness) {
    Surface surface;
    surface.position = position;
    surface.normal = normal;
    surface.toEye = normalize(frame.eye - position);
    surface.diffuse = albedo * (1.0 - metallic);
    surface.reflectance = mix(vec3(0.04), albedo, metallic);
    surface.sheen = vec3(0.0);
    surface.roughness = clamp(roughness, 0.05, 1.0);
    surface.clearCoat = 0.0;
    surface.occlusion = 1.0;
    return surface;
}

float ggxDistribution(float nh, float alpha) {
    return square(alpha) / (PI * square(square(nh) * (square(alpha) - 1.0) + 1.0));
}

float smithVisibility(float nv, float nl, float alpha) {
    float towardEye = nl * sqrt(mix(square(nv), 1.0, square(alpha)));
    float towardLight = nv * sqrt(mix(square(nl), 1.0, square(alpha)));
    return 0.5 / max(towardEye + towardLight, 1e-5);
}

vec3 schlickFresnel(vec3 reflectance, float cosine) {
    return mix(reflectance, vec3(1.0), pow(1.0 - cosine, 5.0));
}

float sheenDistribution(float nh, float alpha) {
    return (2.0 + 1.0 / alpha) * pow(max(1.0 - square(nh), 1e-3), 0.5 / alpha) / (2.0 * PI);
}

// The light that leaves for the eye, of that which arrives from one direction.
vec3 shade(Surface surface, vec3 toLight, vec3 radiance) {
    vec3 halfway = normalize(surface.toEye + toLight);
    float nl = saturate(dot(surface.normal, toLight));
    float nv = max(dot(surface.normal, surface.toEye), 1e-4);
    float nh = saturate(dot(surface.normal, halfway));
    float lh = saturate(dot(toLight, halfway));
    float alpha = square(surface.roughness);

    vec3 fresnel = schlickFresnel(surface.reflectance, lh);
    vec3 color = surface.diffuse * (1.0 - fresnel) / PI;
    color += fresnel * ggxDistribution(nh, alpha) * smithVisibility(nv, nl, alpha);
    color += surface.sheen * sheenDistribution(nh, alpha) / (4.0 * (nl + nv - nl * nv));
    if (surface.clearCoat > 0.0) {
        float coat = surface.clearCoat * schlickFresnel(vec3(0.04), lh).x;
        color = color * (1.0 - coat) + coat * ggxDistribution(nh, 0.01) * 0.25 / max(square(lh), 1e-3);
    }
    return color * radiance * nl;
}

#endif
