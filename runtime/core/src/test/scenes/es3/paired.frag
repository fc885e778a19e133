#version 450
layout(location = 0) in vec2 uv;
layout(set = 0, binding = 0) uniform texture2D heights;
layout(set = 0, binding = 1) uniform texture2D colors;
layout(set = 1, binding = 0) uniform sampler forHeights;
layout(set = 1, binding = 1) uniform sampler forColors;
layout(location = 0) out vec4 result;
void main() {
    result = texture(sampler2D(heights, forHeights), uv).r * texture(sampler2D(colors, forColors), uv);
}
