package dev.kiln.pack.shader;

/**
 * A scalar, vector, matrix or struct type.
 *
 * @param rows the components of a vector or of a matrix's column; otherwise 1
 * @param columns above 1 only for a matrix
 */
public record DataType(Scalar scalar, int rows, int columns) {
    /** The type as GLSL spells it, such as {@code uvec2} or {@code mat3x2}. */
    @Override
    public String toString() {
        if (columns > 1) {
            return scalar.glslPrefix + "mat" + columns + (rows == columns ? "" : "x" + rows);
        }
        return rows > 1 ? scalar.glslPrefix + "vec" + rows : scalar.glslName;
    }
}
