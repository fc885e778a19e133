package dev.kiln.pipeline.kinds.atlas;

import dev.kiln.pipeline.kinds.image.Area;
import dev.kiln.pipeline.kinds.image.Size;

/**
 * A frame that has been cut out and has no place on a page yet.
 *
 * @param cell the number of its cell among those of its source
 * @param insetX where the trimmed picture starts in the cell
 * @param trimmed what is left of the frame, in its own pixels
 * @param fringe in half texels
 * @param index the frame's number in its sprite
 */
public record Cutout(
        int cell,
        int insetX,
        int insetY,
        Area trimmed,
        Size size,
        int fringe,
        int index,
        float pivotX,
        float pivotY,
        int milliseconds) {

    /** This frame as the only one of a sprite. */
    public Cutout alone() {
        return new Cutout(cell, insetX, insetY, trimmed, size, fringe, 0, pivotX, pivotY, milliseconds);
    }

    /** This frame, shown for another length of time. */
    public Cutout withDuration(int duration) {
        return new Cutout(cell, insetX, insetY, trimmed, size, fringe, index, pivotX, pivotY, duration);
    }
}
