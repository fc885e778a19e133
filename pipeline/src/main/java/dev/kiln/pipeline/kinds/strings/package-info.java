/** Bakes {@code .properties} files to string tables, and fills each translation's gaps from the others. */
@NullMarked
package dev.kiln.pipeline.kinds.strings;

import org.jspecify.annotations.NullMarked;
