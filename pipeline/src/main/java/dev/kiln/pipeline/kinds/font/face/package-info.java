/** Opens the typefaces of a font file in FreeType and HarfBuzz. It uses {@code settings} and {@code woff2}. */
@NullMarked
package dev.kiln.pipeline.kinds.font.face;

import org.jspecify.annotations.NullMarked;
