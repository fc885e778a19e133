/**
 * Bakes font files to glyph pages. FreeType reads the glyphs, msdfgen helps draw their distance fields, and HarfBuzz shapes
 * the game's texts in them. Start at {@link dev.kiln.pipeline.kinds.font.FontBaker}.
 */
@NullMarked
package dev.kiln.pipeline.kinds.font;

import org.jspecify.annotations.NullMarked;
