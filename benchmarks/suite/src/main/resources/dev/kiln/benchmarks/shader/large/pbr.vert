#version 450
// Morph targets, dual-quaternion skinning and wind, for this frame and for the last one's motion vectors.
#include "noise.glsl"

#define MAX_JOINTS 96
#define MAX_MORPHS 8

struct DualQuaternion {
    vec4 real;
    vec4 dual;
};

layout(std140, binding = 1) uniform Pose {
    mat4 model[2];
    DualQuaternion joints[2 * MAX_JOINTS];
    vec4 morphWeights[2 * MAX_MORPHS / 4];
    vec3 wind;
    int morphCount;
    float frameTime;
} pose;

layout(binding = 12) uniform sampler2DArray morphTargets;

layout(location = 0) in vec3 inPosition;
layout(location = 1) in vec2 inNormal;
layout(location = 2) in vec4 inTangent;
layout(location = 3) in vec2 inUv;
layout(location = 4) in uvec4 inJoints;
layout(location = 5) in vec4 inWeights;
layout(location = 6) in float inFlexibility;

layout(location = 0) out vec3 position;
layout(location = 1) out vec3 normal;
layout(location = 2) out vec4 tangent;
layout(location = 3) out vec2 uv;
layout(location = 4) out vec4 clipNow;
layout(location = 5) out vec4 clipBefore;

struct Vertex {
    vec3 position;
    vec3 normal;
    vec3 tangent;
};

vec3 decodeOctahedral(vec2 encoded) {
    vec3 n = vec3(encoded, 1.0 - abs(encoded.x) - abs(encoded.y));
    if (n.z < 0.0) {
        n.xy = (1.0 - abs(n.yx)) * sign(n.xy);
    }
    return normalize(n);
}

vec3 morphDelta(int target, int field) {
    int texel = 3 * gl_VertexIndex + field;
    return texelFetch(morphTargets, ivec3(texel & 1023, texel >> 10, target), 0).xyz;
}

void morph(inout Vertex vertex, int age) {
    for (int target = 0; target < min(pose.morphCount, MAX_MORPHS); target++) {
        int index = age * MAX_MORPHS + target;
        float weight = pose.morphWeights[index >> 2][index & 3];
        if (weight != 0.0) {
            vertex.position += weight * morphDelta(target, 0);
            vertex.normal += weight * morphDelta(target, 1);
            vertex.tangent += weight * morphDelta(target, 2);
        }
    }
}

vec3 rotate(vec4 q, vec3 v) {
    return v + 2.0 * cross(q.xyz, cross(q.xyz, v) + q.w * v);
}

void skin(inout Vertex vertex, int age) {
    vec4 real = vec4(0.0);
    vec4 dual = vec4(0.0);
    for (int i = 0; i < 4; i++) {
        DualQuaternion joint = pose.joints[age * MAX_JOINTS + int(inJoints[i])];
        float weight = dot(real, joint.real) < 0.0 ? -inWeights[i] : inWeights[i];
        real += weight * joint.real;
        dual += weight * joint.dual;
    }
    dual /= length(real);
    real = normalize(real);
    vec3 translation = 2.0 * (real.w * dual.xyz - dual.w * real.xyz + cross(real.xyz, dual.xyz));
    vertex.position = rotate(real, vertex.position) + translation;
    vertex.normal = rotate(real, vertex.normal);
    vertex.tangent = rotate(real, vertex.tangent);
}

// Age 0 is this frame and 1 the last.
Vertex animate(int age) {
    Vertex vertex = Vertex(inPosition, decodeOctahedral(inNormal), inTangent.xyz);
    morph(vertex, age);
    skin(vertex, age);
    mat4 model = pose.model[age];
    vertex.position = (model * vec4(vertex.position, 1.0)).xyz;
    vertex.normal = normalize(transpose(inverse(mat3(model))) * vertex.normal);
    vertex.tangent = normalize(mat3(model) * vertex.tangent);
    float time = frame.time - float(age) * pose.frameTime + float(COPY);
    vertex.position += pose.wind * square(inFlexibility) * fractalNoise(0.2 * vertex.position - pose.wind * time, 3);
    return vertex;
}

void main() {
    Vertex vertex = animate(0);
    position = vertex.position;
    normal = vertex.normal;
    tangent = vec4(vertex.tangent, inTangent.w);
    uv = inUv;
    clipNow = frame.viewProjection * vec4(vertex.position, 1.0);
    clipBefore = frame.previousViewProjection * vec4(animate(1).position, 1.0);
    gl_Position = clipNow;
}
