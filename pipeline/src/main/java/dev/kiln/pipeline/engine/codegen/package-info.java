/**
 * Generates the {@code Assets} class, and keeps the folder of generated Java up to date. It uses {@code link} and
 * {@code write}.
 */
@NullMarked
package dev.kiln.pipeline.engine.codegen;

import org.jspecify.annotations.NullMarked;
