/**
 * Baked fonts, and the layout that turns text into textured rectangles for any renderer to draw. Start at {@link
 * dev.kiln.pack.font.TextLayout}. It has {@code Cells} find clusters and directions, {@code Shaper} look up their glyphs,
 * and {@code Lines} wrap and order them. Uses only the JDK.
 */
@NullMarked
package dev.kiln.pack.font;

import org.jspecify.annotations.NullMarked;
