/**
 * Writes the pack container.
 */
@NullMarked
package dev.kiln.pipeline.engine.write;

import org.jspecify.annotations.NullMarked;
