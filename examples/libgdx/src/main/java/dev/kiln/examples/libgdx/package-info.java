/** Sprites and text from a pack, drawn with libGDX. Of Kiln's runtime it uses only {@code kiln-gdx}. */
@NullMarked
package dev.kiln.examples.libgdx;

import org.jspecify.annotations.NullMarked;
