/**
 * The sources of textures that are more than a flat picture of 8 bits: DDS, KTX, Radiance and {@code .cube} files,
 * 16-bit images, and the ways in which images become the layers of a cube, an array or a volume. It uses {@code texture}
 * and {@code image}.
 */
@NullMarked
package dev.kiln.pipeline.kinds.texture.source;

import org.jspecify.annotations.NullMarked;
