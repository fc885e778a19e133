/**
 * Generates the {@code Assets} class, and keeps the folder of generated Java up to date. It uses {@code bytes}, {@code
 * files}, {@code link}, {@code output}, {@code result}, {@code settings} and {@code write}.
 */
@NullMarked
package dev.kiln.pipeline.engine.codegen;

import org.jspecify.annotations.NullMarked;
