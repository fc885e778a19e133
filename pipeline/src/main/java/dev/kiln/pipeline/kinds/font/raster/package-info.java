/**
 * Draws glyphs, either as bitmaps with FreeType or as distance fields with the help of msdfgen. It uses {@code face},
 * {@code image} and {@code settings}.
 */
@NullMarked
package dev.kiln.pipeline.kinds.font.raster;

import org.jspecify.annotations.NullMarked;
