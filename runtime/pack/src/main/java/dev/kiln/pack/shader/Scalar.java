package dev.kiln.pack.shader;

/** What the components of a value are. In a block, GLSL's {@code bool} is stored and reflected as {@link #UINT}. */
public enum Scalar {
    FLOAT("float", "", 4),
    INT("int", "i", 4),
    UINT("uint", "u", 4),
    BOOL("bool", "b", 4),
    DOUBLE("double", "d", 8),
    FLOAT16("float16_t", "f16", 2),
    INT8("int8_t", "i8", 1),
    UINT8("uint8_t", "u8", 1),
    INT16("int16_t", "i16", 2),
    UINT16("uint16_t", "u16", 2),
    INT64("int64_t", "i64", 8),
    /** Also the address in a buffer reference. */
    UINT64("uint64_t", "u64", 8),
    /** No scalar: the value has {@linkplain Member#members members}. */
    STRUCT("struct", "", 0);

    final String glslName;
    final String glslPrefix;
    private final int size;

    Scalar(String glslName, String glslPrefix, int size) {
        this.glslName = glslName;
        this.glslPrefix = glslPrefix;
        this.size = size;
    }

    /** The bytes of one component. */
    public int size() {
        return size;
    }
}
