#version 450
layout(binding = 0, rgba8) uniform writeonly image2D pictures[5];
void main() { imageStore(pictures[4], ivec2(0), vec4(1.0)); }
