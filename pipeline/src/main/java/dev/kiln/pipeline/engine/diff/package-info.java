/**
 * Compares two packs, and writes the patch that makes one read as the other. It uses {@code write}, {@code result} and
 * {@code output}.
 */
@NullMarked
package dev.kiln.pipeline.engine.diff;

import org.jspecify.annotations.NullMarked;
