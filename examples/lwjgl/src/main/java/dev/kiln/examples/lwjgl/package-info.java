/** Sprites and text from a pack, drawn with plain LWJGL. Of Kiln's runtime it uses only {@code kiln-pack}. */
@NullMarked
package dev.kiln.examples.lwjgl;

import org.jspecify.annotations.NullMarked;
