/**
 * The last stage: writes packs, and copies from the last pack all that has not changed. It uses {@code bytes}, {@code
 * cache}, {@code files}, {@code link}, {@code output}, {@code result}, {@code run}, {@code settings} and {@code step}.
 */
@NullMarked
package dev.kiln.pipeline.engine.write;

import org.jspecify.annotations.NullMarked;
