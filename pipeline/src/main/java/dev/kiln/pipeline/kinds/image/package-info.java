/**
 * Image files and the pixels in them. {@link dev.kiln.pipeline.kinds.image.Images} reads any supported file, and knows
 * nothing of textures or packs.
 */
@NullMarked
package dev.kiln.pipeline.kinds.image;

import org.jspecify.annotations.NullMarked;
