/**
 * Drawing in two dimensions: sprites, shapes and text become quads, and quads become as few draws as their order
 * allows. Uses the device and the assets.
 */
@NullMarked
package dev.kiln.core.canvas;

import org.jspecify.annotations.NullMarked;
