/**
 * Turns entries back into things that people read: JSON, and ordinary files. Each kind brings an {@link
 * dev.kiln.pipeline.export.Exporter}.
 */
@NullMarked
package dev.kiln.pipeline.export;

import org.jspecify.annotations.NullMarked;
