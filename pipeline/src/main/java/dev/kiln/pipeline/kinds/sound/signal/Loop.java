package dev.kiln.pipeline.kinds.sound.signal;

/** The frames that repeat: from {@code start} to before {@code end}. */
public record Loop(long start, long end) {
    /** An end that stands for the end of the sound, whatever its length. */
    public static final long TO_THE_END = Long.MAX_VALUE;

    public long length() {
        return end - start;
    }
}
