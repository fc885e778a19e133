/**
 * An SVG file's elements, its CSS cascade, and the parsers of values, colours and transforms. It uses no other SVG
 * package.
 */
@NullMarked
package dev.kiln.pipeline.kinds.image.svg.dom;

import org.jspecify.annotations.NullMarked;
