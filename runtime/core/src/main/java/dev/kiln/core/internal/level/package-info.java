/** Loads the pictures that a level shows, so that it can be drawn. It uses the assets, and not the canvas. */
@NullMarked
package dev.kiln.core.internal.level;

import org.jspecify.annotations.NullMarked;
