/**
 * Checks that a JPEG file is complete, repairs harmless flaws, and decodes it with stb_image. It uses {@code decode}.
 */
@NullMarked
package dev.kiln.pipeline.kinds.image.jpeg;

import org.jspecify.annotations.NullMarked;
