#version 450
layout(set = 1, binding = 0) buffer Table { layout(row_major) mat3x2 matrix; int values[]; } table;
layout(location = 0) out vec4 result;
void main() {
    table.values[(int(gl_FragCoord.y) * 32 + int(gl_FragCoord.x)) * 5] = 200;
    result = vec4(0);
}
