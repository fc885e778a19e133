#version 450
// One quad for each instance. Quads.java describes the record, and docs/canvas-shaders.md the outputs.

#if KILN_GLES20
// With no instancing, each of a quad's four vertices repeats the record.
layout(location = 0) in vec4 positionAndCorner;
layout(location = 1) in vec4 region;
layout(location = 2) in vec4 reversedColor;
layout(location = 3) in vec3 styleAndDetail;
#else
struct Quad {
    vec4 top;
    vec4 bottom;
    vec4 region;
    uint color;
    float style;
    vec2 detail;
};

layout(set = 0, binding = 0, std430) readonly buffer Quads {
    Quad quads[];
};
#endif

layout(location = 0) out vec2 uv;
layout(location = 1) out vec4 tint;
layout(location = 2) out vec2 corner;
layout(location = 3) out vec4 bounds;
layout(location = 4) out vec4 look;

#include "style.glsl"

void emit(vec2 position, vec2 at, vec4 area, vec4 color, float style, vec2 detail) {
    float transposed = step(TRANSPOSED, style);
    float rest = style - transposed * TRANSPOSED;
    float mode = floor((rest + 0.5) / SLOTS);
    vec2 middle = (area.xy + area.zw) * 0.5;
    vec2 reach = max(abs(area.zw - area.xy) * 0.5 - (mode < GLYPH ? detail : vec2(SHAPE_MARGIN)), 0.0);

    gl_Position = vec4(position, 0.0, 1.0);
    uv = mix(area.xy, area.zw, mix(at, at.yx, transposed));
    tint = vec4(color.rgb * color.a, color.a);
    corner = at;
    bounds = mode < GLYPH || mode >= SHAPE ? vec4(middle - reach, middle + reach) : vec4(0.0, 0.0, 1.0, 1.0);
    // Half way between whole numbers, so that interpolation cannot tip a comparison.
    look = vec4(rest - mode * SLOTS + 0.5, mode + 0.5, detail);
}

void main() {
#if KILN_GLES20
    emit(positionAndCorner.xy, positionAndCorner.zw, region, reversedColor.wzyx, styleAndDetail.x, styleAndDetail.yz);
#else
    Quad quad = quads[gl_InstanceIndex];
    bool right = (gl_VertexIndex & 1) != 0;
    bool lower = (gl_VertexIndex & 2) != 0;
    vec4 edge = lower ? quad.bottom : quad.top;
    emit(right ? edge.zw : edge.xy, vec2(right, lower), quad.region, unpackUnorm4x8(quad.color).wzyx, quad.style,
         quad.detail);
#endif
}
