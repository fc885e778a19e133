/**
 * SVG files. {@link dev.kiln.pipeline.kinds.image.svg.SvgFile} reads the XML into elements, gives each its style, resolves
 * them into a tree of nodes with no references left, and has Java2D rasterise that. Whatever would be drawn and is not
 * in the vocabulary is refused by its name. The package knows no other image format.
 */
@NullMarked
package dev.kiln.pipeline.kinds.image.svg;

import org.jspecify.annotations.NullMarked;
