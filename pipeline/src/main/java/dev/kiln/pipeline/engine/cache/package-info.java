/**
 * Keeps the results of steps under a hash of all their inputs, on disk and on a shared server. It uses {@code bytes},
 * {@code output}, {@code files}, {@code scan} and {@code result}.
 */
@NullMarked
package dev.kiln.pipeline.engine.cache;

import org.jspecify.annotations.NullMarked;
