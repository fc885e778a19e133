/**
 * Generates the {@code Assets} class, and keeps the folder of generated Java up to date. It uses {@code link}, {@code
 * write}, {@code files} and {@code output}.
 */
@NullMarked
package dev.kiln.pipeline.engine.codegen;

import org.jspecify.annotations.NullMarked;
