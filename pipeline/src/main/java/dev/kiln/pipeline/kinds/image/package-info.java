/**
 * Images in memory: pixels, sizes, and the frames, tags and slices of an {@link dev.kiln.pipeline.kinds.image.Artwork}.
 * To read a file, start at {@code formats.Images}. Nothing here knows of textures or packs.
 */
@NullMarked
package dev.kiln.pipeline.kinds.image;

import org.jspecify.annotations.NullMarked;
