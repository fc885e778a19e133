/**
 * The cost of handing sprites to the driver, beside libGDX's SpriteBatch.
 */
@NullMarked
package dev.kiln.benchmarks.canvas;

import org.jspecify.annotations.NullMarked;
