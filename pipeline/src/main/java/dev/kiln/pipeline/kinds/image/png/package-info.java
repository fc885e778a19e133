/** Reads PNG and APNG files with spng, and writes PNG files. It uses {@code decode}. */
@NullMarked
package dev.kiln.pipeline.kinds.image.png;

import org.jspecify.annotations.NullMarked;
