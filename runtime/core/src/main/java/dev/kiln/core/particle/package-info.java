/** Sparks, smoke and debris. Uses the canvas and assets. */
@NullMarked
package dev.kiln.core.particle;

import org.jspecify.annotations.NullMarked;
