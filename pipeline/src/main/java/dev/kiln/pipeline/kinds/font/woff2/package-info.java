/** Unpacks WOFF2 files, which LWJGL's FreeType is built without, into the fonts that they hold. */
@NullMarked
package dev.kiln.pipeline.kinds.font.woff2;

import org.jspecify.annotations.NullMarked;
