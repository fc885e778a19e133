package dev.kiln.core.internal.prepared;

import dev.kiln.core.gpu.Image;

/** The image that a {@link Region} lies on. */
public interface Page {
    Image image();

    boolean hasStraightAlpha();
}
