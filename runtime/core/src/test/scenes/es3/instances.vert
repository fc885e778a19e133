#version 450
// Instance n is a square in column n, whose row comes from its attribute.
layout(location = 0) in uvec4 cell;
layout(location = 1) out vec4 color;
void main() {
    vec2 corner = vec2(gl_VertexIndex & 1, gl_VertexIndex >> 1 & 1);
    color = vec4(vec3(cell.yzw) / 255.0, 1.0);
    gl_Position = vec4((vec2(gl_InstanceIndex, cell.x) + corner) / 4.0 - 1.0, 0.0, 1.0);
}
