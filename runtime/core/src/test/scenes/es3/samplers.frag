#version 450
layout(binding = 0) uniform texture2D picture;
layout(binding = 1) uniform sampler hows[2];
layout(binding = 2) uniform Choice { int how; };
layout(location = 0) out vec4 result;
// Constant indices, since lavapipe is refused a variable one.
void main() {
    vec2 past = vec2(1.25, 0.5);
    result = how == 0 ? texture(sampler2D(picture, hows[0]), past) : texture(sampler2D(picture, hows[1]), past);
}
