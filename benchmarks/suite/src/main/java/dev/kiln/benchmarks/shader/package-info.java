/** A clean bake of shaders beside the same libraries in a bare loop, and beside a script of their commands. */
@NullMarked
package dev.kiln.benchmarks.shader;

import org.jspecify.annotations.NullMarked;
