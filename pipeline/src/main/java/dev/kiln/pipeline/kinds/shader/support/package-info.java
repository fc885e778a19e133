/**
 * Decides what each target cannot run. The tables are allow-lists: a construct that they do not name is refused, so
 * spvc never gets one that it would pass on unchecked. Uses only {@code spirv} and {@code reflect}.
 */
@NullMarked
package dev.kiln.pipeline.kinds.shader.support;

import org.jspecify.annotations.NullMarked;
