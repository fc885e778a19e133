package dev.kiln.core.gpu;

/** The width of an index. */
public enum IndexType {
    /** The value 0xFFFF is reserved on some backends; do not use it. */
    UINT16(2),
    /** Needs {@link Feature#INDEX_32}. */
    UINT32(4);

    private final int size;

    IndexType(int size) {
        this.size = size;
    }

    /** The size of one index. */
    public int size() {
        return size;
    }
}
