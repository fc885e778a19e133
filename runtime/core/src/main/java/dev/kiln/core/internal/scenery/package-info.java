/** What is loaded with a level so that it can be drawn. Uses assets, and not the canvas. */
@NullMarked
package dev.kiln.core.internal.scenery;

import org.jspecify.annotations.NullMarked;
