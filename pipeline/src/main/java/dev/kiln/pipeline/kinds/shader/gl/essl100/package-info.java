/**
 * Lowers what only ESSL 1.00, the language of {@code gles20}, lacks. Uses only the {@code spirv} package.
 */
@NullMarked
package dev.kiln.pipeline.kinds.shader.gl.essl100;

import org.jspecify.annotations.NullMarked;
