/** Splits outlines into convex pieces and joins such pieces, for the bake and for shapes that a game makes. JDK only. */
@NullMarked
package dev.kiln.pack.internal.polygon;

import org.jspecify.annotations.NullMarked;
