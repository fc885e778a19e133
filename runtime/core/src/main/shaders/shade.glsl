// The canvas's own look. The file that includes this defines fetch(), which samples the quad's texture.
#include "style.glsl"

layout(location = 0) in vec2 uv;
layout(location = 1) in vec4 tint;
layout(location = 3) in vec4 bounds;
layout(location = 4) in vec4 look;
layout(location = 0) out vec4 color;

vec4 fetch(vec2 at);

// How much of a pixel lies inside an edge that is this many pixels away, negative being inside.
float inside(float away) {
    return look.y < HARD_SHAPE ? clamp(0.5 - away, 0.0, 1.0) : step(away, 0.0);
}

// A box with round corners, in pixels from its middle, so that no derivative is needed. It may be a hollow stroke.
float shape(vec2 halfSize, float radius, float stroke) {
    vec2 beyond = abs(uv) - halfSize + radius;
    float away = length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - radius;
    return inside(away) - (stroke > 0.0 ? inside(away + stroke) : 0.0);
}

float glyph(vec4 field, float range, float grow) {
    float median = max(min(field.r, field.g), min(max(field.r, field.g), field.b));
    return clamp(((look.y < ROUND_GLYPH ? median : field.a) - 0.5) * range + grow + 0.5, 0.0, 1.0);
}

void main() {
    vec4 texel = fetch(clamp(uv, bounds.xy, bounds.zw));
    if (look.y < GLYPH) {
        color = tint * vec4(texel.rgb * (look.y < STRAIGHT_PICTURE ? 1.0 : texel.a), texel.a);
    } else if (look.y < SHAPE) {
        color = tint * glyph(texel, look.z, look.w);
    } else {
        color = tint * shape(bounds.zw, look.z, look.w);
    }
}
