/**
 * Reads the bindings, blocks, inputs and outputs of a module. Uses only the {@code spirv} package.
 */
@NullMarked
package dev.kiln.pipeline.kinds.shader.reflect;

import org.jspecify.annotations.NullMarked;
