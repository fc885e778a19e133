package dev.kiln.pack.shader;

import dev.kiln.pack.Internal;
import java.util.List;

/**
 * A member of a block or of a struct in one. An array of arrays is reflected as one array of all its elements, which
 * is how it lies in memory.
 *
 * @param type its type, or that of its elements
 * @param offset in bytes, from the start of the block or struct that holds it
 * @param size in bytes; 0 for a run-time array
 * @param arrayLength 0 if it is no array, or {@link #RUN_TIME_LENGTH}
 * @param arrayStride the bytes from one element to the next; 0 if it is no array
 * @param matrixStride the bytes from one column to the next, or one row if {@code rowMajor}; 0 if it is no matrix
 * @param members those of a struct; otherwise empty
 */
public record Member(
        String name,
        DataType type,
        int offset,
        int size,
        int arrayLength,
        int arrayStride,
        int matrixStride,
        boolean rowMajor,
        List<Member> members) {
    @Internal
    public Member {}

    /** The length of an array that goes on to the end of its buffer. */
    public static final int RUN_TIME_LENGTH = -1;

    /** The declaration and its place, such as {@code vec2 points[3] at offset 16}. */
    @Override
    public String toString() {
        String array = arrayLength == 0 ? "" : arrayLength == RUN_TIME_LENGTH ? "[]" : "[" + arrayLength + "]";
        return (rowMajor ? "row_major " : "") + type + " " + name + array + " at offset " + offset;
    }
}
