/**
 * Generates the {@code Assets} class, and keeps the folder of generated Java up to date.
 */
@NullMarked
package dev.kiln.pipeline.engine.codegen;

import org.jspecify.annotations.NullMarked;
