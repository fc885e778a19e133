/** Turns SVG's path data and basic shapes into Java2D paths. It uses {@code dom}. */
@NullMarked
package dev.kiln.pipeline.kinds.image.svg.path;

import org.jspecify.annotations.NullMarked;
