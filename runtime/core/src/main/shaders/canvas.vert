#version 450
// One quad or triangle for each instance. Quads.java and Figures.java describe the records,
// and docs/shaders/canvas-shaders.md the outputs.

#if KILN_GLES20
// With no instancing, VertexFeed.java places a quad's four vertices, and each repeats the rest.
layout(location = 0) in vec4 positionAndCorner;
layout(location = 1) in vec4 region;
layout(location = 2) in vec4 reversedColor;
layout(location = 3) in vec3 styleAndDetail;
#else
const uint TRIANGLE = 256u;
const uint MATRIX = 512u;
const uint STYLE_BITS = 10u;

struct Quad {
    vec2 origin;
    uint color;
    uint figureAndStyle;
    uvec4 basis;
};

struct Figure {
    vec4 steps;
    vec4 corners;
    vec4 region;
    vec2 detail;
    vec2 toClip;
};

layout(set = 0, binding = 0, std430) readonly buffer Quads {
    Quad quads[];
};

layout(set = 0, binding = 2, std430) readonly buffer Figures {
    Figure figures[];
};

// The cosine and the sine, by their series about the nearest quarter turn. A driver's own may be out by 1 in 2,048,
// which would blur a sprite that is not turned at all.
vec2 turn(float angle) {
    float quarters = round(angle * 0.636619772);
    float x = angle - quarters * 1.5703125 - quarters * 4.83826795e-4;
    float s = x * x;
    vec2 near = vec2(1.0, x) * (1.0 - s * (1.0 / vec2(2, 6) - s * (1.0 / vec2(24, 120)
            - s * (1.0 / vec2(720, 5040) - s * (1.0 / vec2(40320, 362880))))));
    int quarter = int(quarters);
    near = (quarter & 1) != 0 ? vec2(-near.y, near.x) : near;
    return (quarter & 2) != 0 ? -near : near;
}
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
    Figure figure = figures[quad.figureAndStyle >> STYLE_BITS];
    float style = float(quad.figureAndStyle & (TRIANGLE - 1u));
    vec4 basis = uintBitsToFloat(quad.basis);
    if ((quad.figureAndStyle & TRIANGLE) != 0u) {
        bvec2 nth = equal(ivec2(gl_VertexIndex), ivec2(0, 1));
        vec2 vertex = nth.x ? quad.origin : nth.y ? figure.steps.xy : figure.steps.zw;
        vec2 at = nth.x ? figure.corners.xy : nth.y ? figure.corners.zw : figure.detail;
        uint color = nth.x ? quad.color : nth.y ? quad.basis.x : quad.basis.y;
        emit(vertex * figure.toClip - 1.0, at, figure.region, unpackUnorm4x8(color).wzyx, style, basis.zz);
        return;
    }
    bvec2 last = bvec2(gl_VertexIndex & 1, gl_VertexIndex & 2);
    vec2 own = vec2(last.x ? figure.corners.z : figure.corners.x, last.y ? figure.corners.w : figure.corners.y);
    vec4 steps = basis;
    if ((quad.figureAndStyle & MATRIX) == 0u) {
        vec2 scaled = own * basis.xy;
        vec2 by = turn(basis.z);
        own = scaled.x * by + scaled.y * vec2(-by.y, by.x);
        steps = figure.steps;
    }
    vec2 pixel = steps.xy * own.x + steps.zw * own.y + quad.origin;
    emit(pixel * figure.toClip - 1.0, vec2(last), figure.region, unpackUnorm4x8(quad.color).wzyx, style, figure.detail);
#endif
}
