#version 450
layout(location = 0) in vec2 uv;
layout(set = 0, binding = 0) uniform sampler2DArray layers;
layout(set = 0, binding = 1) uniform sampler3D volume;
layout(location = 0) out vec4 result;
void main() {
    result = vec4(texture(layers, vec3(0.5, 0.5, floor(uv.x * 2.0))).r, texture(volume, vec3(0.5, 0.5, uv.y)).r, 0.0, 1.0);
}
