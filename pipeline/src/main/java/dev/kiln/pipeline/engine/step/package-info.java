/**
 * Plans the steps of a bake and runs them, in parallel and through the cache.
 */
@NullMarked
package dev.kiln.pipeline.engine.step;

import org.jspecify.annotations.NullMarked;
