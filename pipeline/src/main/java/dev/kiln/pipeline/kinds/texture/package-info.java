/**
 * Turns images and rasters of floats into texture payloads and back: alpha, mipmaps and block compression. It uses {@code
 * image}, and knows nothing of sprites.
 */
@NullMarked
package dev.kiln.pipeline.kinds.texture;

import org.jspecify.annotations.NullMarked;
