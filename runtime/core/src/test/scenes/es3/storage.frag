#version 450
layout(set = 1, binding = 0) readonly buffer Table { layout(row_major) mat3x2 matrix; int values[]; } table;
layout(location = 0) out vec4 result;
void main() {
    int index = int(gl_FragCoord.y) * 32 + int(gl_FragCoord.x);
    result = vec4(table.values[index * 5], table.matrix[2][1], table.values.length() % 256, 255.0) / 255.0;
}
