/** A clean bake of shaders beside a script of {@code glslc} and {@code spirv-cross}. */
@NullMarked
package dev.kiln.benchmarks.shader;

import org.jspecify.annotations.NullMarked;
