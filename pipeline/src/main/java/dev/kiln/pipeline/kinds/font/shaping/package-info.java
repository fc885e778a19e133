/**
 * Shapes text with HarfBuzz at bake time, and chooses the runs and kerning that the font stores so that the runtime
 * needs no shaper. It uses {@code face}, {@code raster}, {@code settings} and {@code strings}.
 */
@NullMarked
package dev.kiln.pipeline.kinds.font.shaping;

import org.jspecify.annotations.NullMarked;
