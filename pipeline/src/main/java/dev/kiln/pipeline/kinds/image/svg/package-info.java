/**
 * Draws SVG files. {@link dev.kiln.pipeline.kinds.image.svg.SvgFile} reads the XML and its styles with {@code dom}, and
 * this package resolves the elements into a tree of the nodes in {@code raster}, which Java2D then draws. A feature
 * that would show and is not supported is refused by name. No other image format is known here.
 */
@NullMarked
package dev.kiln.pipeline.kinds.image.svg;

import org.jspecify.annotations.NullMarked;
