/**
 * The daily loop: a bake with nothing to do, and the time from a save to its pixels.
 */
@NullMarked
package dev.kiln.benchmarks.workflow;

import org.jspecify.annotations.NullMarked;
