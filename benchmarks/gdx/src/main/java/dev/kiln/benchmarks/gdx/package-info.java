/**
 * Programs that do each comparison's work with libGDX. The suite runs them in JVMs of their own, and reads the
 * figures that they print.
 */
@NullMarked
package dev.kiln.benchmarks.gdx;

import org.jspecify.annotations.NullMarked;
