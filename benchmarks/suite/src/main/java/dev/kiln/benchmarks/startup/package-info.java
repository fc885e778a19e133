/** The time from the start of a process to its first frame, beside libGDX's. */
@NullMarked
package dev.kiln.benchmarks.startup;

import org.jspecify.annotations.NullMarked;
