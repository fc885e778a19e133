/**
 * Drawing in two dimensions. Start at {@link dev.kiln.core.canvas.Canvas}. Its brushes turn sprites, shapes and text into
 * the quads of {@code internal.quad}, which {@code internal.batch} sorts and draws. Uses the device and the assets.
 */
@NullMarked
package dev.kiln.core.canvas;

import org.jspecify.annotations.NullMarked;
