/**
 * The baker of image files. It decides whether a file becomes a texture or sprites, finds frames, pivots, nine-patches
 * and animations, and hands sprites to {@code atlas}.
 */
@NullMarked
package dev.kiln.pipeline.kinds.sprite;

import org.jspecify.annotations.NullMarked;
