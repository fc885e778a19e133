package dev.kiln.pipeline.kinds.sound.signal;

import org.jspecify.annotations.Nullable;

/**
 * Maps each resampled frame to a time in the source. Loop points seldom land on whole frames at the new rate, so time
 * is stretched by at most half a frame until they do. The loop then holds exactly what it held before.
 *
 * @param sourceLoop within {@code sourceFrames}
 */
public record TimeMap(
        int fromRate,
        int toRate,
        long sourceFrames,
        @Nullable Loop sourceLoop) {
    /** From {@code firstFrame} to before {@code endFrame}, {@code frames} frames span {@code sourceFrames}. */
    record Stretch(long firstFrame, long endFrame, long firstSourceFrame, long frames, long sourceFrames) {}

    /** The length at the new rate. */
    public long frames() {
        return Math.max(1, nearest(sourceFrames));
    }

    /** The loop at the new rate. */
    public @Nullable Loop loop() {
        if (sourceLoop == null) {
            return null;
        }
        long start = Math.min(nearest(sourceLoop.start()), frames() - 1);
        return new Loop(start, Math.max(start + 1, nearest(sourceLoop.end())));
    }

    Stretch stretchAt(long frame) {
        Loop loop = loop();
        if (loop == null || sourceLoop == null) {
            return new Stretch(0, frames(), 0, toRate, fromRate);
        } else if (frame < loop.start()) {
            return new Stretch(0, loop.start(), 0, loop.start(), sourceLoop.start());
        } else if (frame < loop.end()) {
            return new Stretch(loop.start(), loop.end(), sourceLoop.start(), loop.length(), sourceLoop.length());
        }
        return new Stretch(loop.end(), frames(), sourceLoop.end(), toRate, fromRate);
    }

    private long nearest(long sourceFrame) {
        return (sourceFrame * toRate + fromRate / 2) / fromRate;
    }
}
