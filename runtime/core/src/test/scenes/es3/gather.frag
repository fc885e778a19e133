#version 450
layout(binding = 0) uniform sampler2D picture;
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 result;
void main() {
    result = uv.y < 0.5 ? textureGather(picture, uv, 1) : textureGatherOffset(picture, uv, ivec2(1, -2), 1);
}
