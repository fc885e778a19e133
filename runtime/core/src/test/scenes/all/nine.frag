#version 450
layout(set = 0, binding = 0) uniform sampler2D images[9];
layout(location = 0) out vec4 result;
void main() {
    vec2 p = vec2(0.5);
    result = texture(images[0], p) + texture(images[1], p) + texture(images[2], p)
        + texture(images[3], p) + texture(images[4], p) + texture(images[5], p)
        + texture(images[6], p) + texture(images[7], p) + texture(images[8], p);
}
