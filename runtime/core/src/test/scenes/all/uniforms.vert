#version 450
// Draws a column whose colour is one member of the block; push.which picks it.
layout(location = 0) in vec2 corner;
layout(push_constant) uniform Push { int which; } push;
struct Light { vec3 place; float power; };
layout(set = 0, binding = 0) uniform Everything {
    float f; int i; vec2 v2;
    vec3 v3; bool b;
    vec4 v4;
    ivec4 i4;
    mat2 m2;
    mat3 m3;
    mat4 m4;
    layout(row_major) mat4 rows;
    float floats[2];
    Light lights[2];
    ivec2 i2; bvec2 b2;
    ivec3 i3;
} u;
layout(location = 1) out vec4 color;
void main() {
    int n = push.which;
    vec4 v = n == 0 ? vec4(u.f, float(u.i), u.v2)
        : n == 1 ? vec4(u.v3, u.b ? 8.0 : 0.0)
        : n == 2 ? u.v4
        : n == 3 ? vec4(u.i4)
        : n == 4 ? vec4(u.m2[0], u.m2[1])
        : n == 5 ? vec4(u.m3 * vec3(0.0, 1.0, 0.0), u.m3[2][2])
        : n == 6 ? u.m4 * vec4(0.0, 0.0, 1.0, 0.0)
        : n == 7 ? u.rows * vec4(0.0, 0.0, 1.0, 0.0)
        : n == 8 ? vec4(u.floats[0], u.floats[1], u.lights[n - 7].place.y, u.lights[0].power)
        : vec4(vec2(u.i2), u.b2.x ? 1.0 : 0.0, float(u.i3.z));
    color = v / 255.0;
    gl_Position = vec4((float(n) + corner.x) / 8.0 - 1.0, corner.y * 2.0 - 1.0, 0.0, 1.0);
}
