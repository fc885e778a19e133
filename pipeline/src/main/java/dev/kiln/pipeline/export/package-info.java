/** How a kind shows itself to people: it brings an {@link dev.kiln.pipeline.export.Exporter}. */
@NullMarked
package dev.kiln.pipeline.export;

import org.jspecify.annotations.NullMarked;
