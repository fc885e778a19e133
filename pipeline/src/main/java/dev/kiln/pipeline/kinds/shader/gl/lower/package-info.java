/**
 * Passes that give inputs, outputs, built-ins, texture reads and arithmetic their Vulkan meaning on GL. Uses {@code
 * spirv} and {@code reflect}.
 */
@NullMarked
package dev.kiln.pipeline.kinds.shader.gl.lower;

import org.jspecify.annotations.NullMarked;
