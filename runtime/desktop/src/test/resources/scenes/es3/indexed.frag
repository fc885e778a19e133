#version 450
layout(push_constant) uniform Push { layout(offset = 36) int which; } push;
layout(set = 0, binding = 0) uniform sampler2D images[3];
layout(location = 0) out vec4 result;
void main() {
#if KILN_VULKAN
    // lavapipe cannot index samplers by a variable.
    result = push.which == 0 ? texture(images[0], vec2(0.5))
        : push.which == 1 ? texture(images[1], vec2(0.5)) : texture(images[2], vec2(0.5));
#else
    result = texture(images[push.which], vec2(0.5));
#endif
}
