/** Collects the diagnostics of a bake. It uses {@code diagnostic}. */
@NullMarked
package dev.kiln.pipeline.internal.diagnostic;

import org.jspecify.annotations.NullMarked;
