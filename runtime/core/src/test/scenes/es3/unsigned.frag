#version 450
layout(set = 0, binding = 0) uniform Unsigned { uint color; uvec2 pair; uvec4 four; mat2x3 tall; } u;
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 result;
void main() {
    result = uv.x < 0.5 ? unpackUnorm4x8(u.color) : vec4(u.pair.y >> 24, u.four.z & 0xFFu, u.tall[1][2], 255.0) / 255.0;
}
