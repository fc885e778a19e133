package dev.kiln.pack.internal.layout;

/**
 * How a payload points to a part of itself: a string, a run of bytes or a table of records.
 *
 * <pre>
 * 0  u32  offset from the start of the payload
 * 4  u32  count: bytes of a string or a run, records of a table
 * </pre>
 */
public final class Span {
    public static final int OFFSET = 0;
    public static final int COUNT = 4;
    public static final int SIZE = 8;

    private Span() {}
}
