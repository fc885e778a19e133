/**
 * Lowers the blocks that a GL target cannot declare to arrays of vectors or to textures. Uses {@code spirv},
 * {@code reflect} and {@code essl100}.
 */
@NullMarked
package dev.kiln.pipeline.kinds.shader.gl.block;

import org.jspecify.annotations.NullMarked;
