package dev.kiln.core.internal.resident;

import dev.kiln.core.gpu.Image;

/** What a {@link Cut} lies on. */
public interface Page {
    Image image();

    boolean hasStraightAlpha();
}
