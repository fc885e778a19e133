package dev.kiln.core.gpu;

import dev.kiln.pack.shader.Scalar;

/** How a vertex buffer stores one attribute. The names with NORM reach the shader as floats from 0, or -1, to 1. */
public enum VertexFormat {
    FLOAT(1, 4),
    FLOAT2(2, 8),
    FLOAT3(3, 12),
    FLOAT4(4, 16),
    UBYTE4_NORM(4, 4),
    BYTE4_NORM(4, 4),
    USHORT2_NORM(2, 4),
    USHORT4_NORM(4, 8),
    SHORT2_NORM(2, 4),
    SHORT4_NORM(4, 8),
    UBYTE4(4, 4),
    USHORT2(2, 4),
    USHORT4(4, 8),
    UINT(1, 4),
    UINT2(2, 8),
    UINT3(3, 12),
    UINT4(4, 16),
    INT(1, 4),
    INT2(2, 8),
    INT3(3, 12),
    INT4(4, 16);

    private final int components;
    private final int size;

    VertexFormat(int components, int size) {
        this.components = components;
        this.size = size;
    }

    /** The number of components, from 1 to 4. */
    public int components() {
        return components;
    }

    /** The scalar type that the shader's input must have. */
    public Scalar scalar() {
        return switch (this) {
            case UBYTE4, USHORT2, USHORT4, UINT, UINT2, UINT3, UINT4 -> Scalar.UINT;
            case INT, INT2, INT3, INT4 -> Scalar.INT;
            default -> Scalar.FLOAT;
        };
    }

    /** The size of the whole attribute. */
    public int size() {
        return size;
    }
}
