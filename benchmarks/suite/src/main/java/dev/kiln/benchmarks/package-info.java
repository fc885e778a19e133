/**
 * Runs the comparisons and prints their ratios. Each subject has a package below this one, and lists its {@link
 * dev.kiln.benchmarks.Comparison} in {@code META-INF/services}.
 */
@NullMarked
package dev.kiln.benchmarks;

import org.jspecify.annotations.NullMarked;
