/**
 * What the image decoders share: a checked reader, the compositing of animation frames, and the bridges to stb_image
 * and Java2D. It uses {@code image}.
 */
@NullMarked
package dev.kiln.pipeline.kinds.image.decode;

import org.jspecify.annotations.NullMarked;
