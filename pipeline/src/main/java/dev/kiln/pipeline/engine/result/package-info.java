/**
 * What a step leaves behind, and where its bytes wait until the pack is written. It uses {@code files} and {@code
 * scan}.
 */
@NullMarked
package dev.kiln.pipeline.engine.result;

import org.jspecify.annotations.NullMarked;
