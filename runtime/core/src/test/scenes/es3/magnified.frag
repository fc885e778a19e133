#version 450
// The colour holds what to take from red, and by how much to multiply the rest.
layout(location = 0) in vec2 uv;
layout(location = 1) in vec4 lens;
layout(set = 0, binding = 0) uniform sampler2D image;
layout(location = 0) out vec4 result;
void main() {
    result = texture(image, uv);
    result.r = (result.r - lens.x) * lens.y;
}
