/**
 * A baked shader stage: its code for each target, and reflection that is enough to build a pipeline. Start at {@link
 * dev.kiln.pack.shader.Shader}. {@code docs/shaders/shader-abi.md} says what a GL renderer must do. Uses only {@code
 * dev.kiln.pack}.
 */
@NullMarked
package dev.kiln.pack.shader;

import org.jspecify.annotations.NullMarked;
