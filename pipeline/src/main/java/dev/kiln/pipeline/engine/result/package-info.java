/**
 * The results of steps, and the scratch file that holds their bytes until the pack is written. It uses {@code bytes},
 * {@code files}, {@code output} and {@code scan}.
 */
@NullMarked
package dev.kiln.pipeline.engine.result;

import org.jspecify.annotations.NullMarked;
