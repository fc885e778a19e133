/**
 * Makes GLSL from a module that the {@code support} package has passed. What a target lacks is lowered in the SPIR-V,
 * and spvc then only has to write it down. {@link dev.kiln.pipeline.kinds.shader.gl.Translator} shows the order, and {@code
 * docs/shaders/shader-abi.md} the result.
 */
@NullMarked
package dev.kiln.pipeline.kinds.shader.gl;

import org.jspecify.annotations.NullMarked;
