/**
 * The second and third stages: plans the steps, and gets each its result from the last bake, the cache or its baker,
 * in parallel. It uses {@code scan}, {@code result} and {@code cache}.
 */
@NullMarked
package dev.kiln.pipeline.engine.step;

import org.jspecify.annotations.NullMarked;
