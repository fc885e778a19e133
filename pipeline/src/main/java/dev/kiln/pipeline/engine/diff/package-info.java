/**
 * Compares two packs, and writes the patch that makes one read as the other. It uses {@code bytes}, {@code output},
 * {@code result} and {@code write}.
 */
@NullMarked
package dev.kiln.pipeline.engine.diff;

import org.jspecify.annotations.NullMarked;
