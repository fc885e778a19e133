/**
 * The render tree of an SVG file, and the surfaces, paints, blend modes and filter kernels that draw it. It uses {@code
 * dom}.
 */
@NullMarked
package dev.kiln.pipeline.kinds.image.svg.raster;

import org.jspecify.annotations.NullMarked;
