/** Splits the outline of a polygon into triangles. Uses nothing else. */
@NullMarked
package dev.kiln.core.internal.polygon;

import org.jspecify.annotations.NullMarked;
