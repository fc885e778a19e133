package dev.kiln.pack.texture;

import dev.kiln.pack.Internal;

/**
 * How a sprite stretches: its corners keep their size, its edges stretch along themselves, and its middle both ways.
 *
 * @param borders the parts that do not stretch
 * @param padding the room to leave around what is put inside, such as a button's label
 */
public record NinePatch(Insets borders, Insets padding) {
    @Internal
    public NinePatch {}

    /** Distances in pixels from each side of a sprite. */
    public record Insets(int left, int top, int right, int bottom) {
        @Internal
        public Insets {}
    }
}
