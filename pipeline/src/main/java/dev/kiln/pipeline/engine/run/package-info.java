/**
 * The third stage: runs the steps in parallel, taking each result from the last bake, the cache or the step's baker. It
 * uses {@code step}, {@code cache}, {@code result}, {@code scan} and {@code settings}.
 */
@NullMarked
package dev.kiln.pipeline.engine.run;

import org.jspecify.annotations.NullMarked;
