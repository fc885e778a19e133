/**
 * The last stage: writes packs, and copies from the last pack all that has not changed. It uses {@code link}, {@code
 * run}, {@code cache} and {@code output}.
 */
@NullMarked
package dev.kiln.pipeline.engine.write;

import org.jspecify.annotations.NullMarked;
