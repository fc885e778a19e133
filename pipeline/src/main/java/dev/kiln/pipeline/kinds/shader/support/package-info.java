/**
 * Decides from a module what each target cannot run. The tables are allow-lists: a construct that they do not name is
 * refused, so what spvc would pass through unchecked never reaches it. Uses only the {@code spirv} package.
 */
@NullMarked
package dev.kiln.pipeline.kinds.shader.support;

import org.jspecify.annotations.NullMarked;
