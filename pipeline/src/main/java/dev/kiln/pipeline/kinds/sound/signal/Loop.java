package dev.kiln.pipeline.kinds.sound.signal;

/**
 * The frames that repeat: from {@code start} to before {@code end}.
 *
 * @param forwards false for a sampler's loop that runs backwards or to and fro
 */
public record Loop(long start, long end, boolean forwards) {
    /** An end that stands for the end of the sound, whatever its length. */
    public static final long TO_THE_END = Long.MAX_VALUE;

    /** Marks a file whose loop tags are invalid. */
    public static final Loop UNREADABLE = new Loop(-1, -1);

    public Loop(long start, long end) {
        this(start, end, true);
    }

    public long length() {
        return end - start;
    }
}
