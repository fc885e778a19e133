#version 450
layout(binding = 0) uniform Scene { mat4 projection; mat4 bones[32]; };
layout(location = 0) in vec3 position;
layout(location = 1) in vec4 joints;
layout(location = 2) in vec4 weights;
layout(location = 0) out vec3 world;
void main() {
    mat4 skin = mat4(COPY);
    for (int i = 0; i < 4; i++) skin += bones[int(joints[i])] * weights[i];
    world = (skin * vec4(position, 1)).xyz;
    gl_Position = projection * vec4(world, 1);
}
