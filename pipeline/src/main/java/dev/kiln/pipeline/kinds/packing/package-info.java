/** Places rectangles on pages, for atlases and fonts. It uses only the sizes of {@code image}. */
@NullMarked
package dev.kiln.pipeline.kinds.packing;

import org.jspecify.annotations.NullMarked;
