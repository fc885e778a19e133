/**
 * Finds the sources, names them, and answers a step's look-ups.
 */
@NullMarked
package dev.kiln.pipeline.engine.scan;

import org.jspecify.annotations.NullMarked;
