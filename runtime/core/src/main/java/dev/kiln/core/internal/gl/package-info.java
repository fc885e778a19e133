/**
 * The backend for OpenGL 4.3 and 3.3 and OpenGL ES 3.2, 3.0 and 2.0, written once against
 * {@link dev.kiln.core.internal.gl.binding.Gl}. It draws unflipped into offscreen targets, so that rows lie as they do
 * on Vulkan, and flips once to present. {@code docs/shaders/shader-abi.md} says what the baked GLSL expects of it.
 */
@NullMarked
package dev.kiln.core.internal.gl;

import org.jspecify.annotations.NullMarked;
