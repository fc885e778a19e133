/**
 * The third stage: runs the steps in parallel, taking each result from the last bake, the cache or the step's baker. It
 * uses {@code bytes}, {@code cache}, {@code files}, {@code output}, {@code result}, {@code scan}, {@code settings},
 * {@code step}, {@code kinds.raw} and {@code kinds.shader.compile}.
 */
@NullMarked
package dev.kiln.pipeline.engine.run;

import org.jspecify.annotations.NullMarked;
