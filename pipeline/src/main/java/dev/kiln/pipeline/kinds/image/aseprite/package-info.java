/** Reads Aseprite files, and flattens their layers as the editor does. It uses {@code decode}. */
@NullMarked
package dev.kiln.pipeline.kinds.image.aseprite;

import org.jspecify.annotations.NullMarked;
