/**
 * Translates a module that the {@code support} package has accepted to GLSL. The passes in the packages below this one
 * rewrite what a target lacks, and SPIRV-Cross (spvc) then writes the text. {@link
 * dev.kiln.pipeline.kinds.shader.gl.Translator} shows the order, and {@code docs/shaders/shader-abi.md} the result.
 */
@NullMarked
package dev.kiln.pipeline.kinds.shader.gl;

import org.jspecify.annotations.NullMarked;
