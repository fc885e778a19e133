/**
 * Bakes font files to glyph pages. Start at {@link dev.kiln.pipeline.kinds.font.FontBaker}, which opens the font with
 * {@code face}, shapes the game's texts with {@code shaping}, and draws the glyphs with {@code raster}.
 */
@NullMarked
package dev.kiln.pipeline.kinds.font;

import org.jspecify.annotations.NullMarked;
