/**
 * Writes the pack container.
 */
@NullMarked
package dev.kiln.pipeline.write;

import org.jspecify.annotations.NullMarked;
