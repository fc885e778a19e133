/** Draws levels on the canvas. Start at {@link dev.kiln.core.level.LevelRenderer}. */
@NullMarked
package dev.kiln.core.level;

import org.jspecify.annotations.NullMarked;
