/**
 * The mixer beside OpenAL Soft.
 */
@NullMarked
package dev.kiln.benchmarks.mixer;

import org.jspecify.annotations.NullMarked;
