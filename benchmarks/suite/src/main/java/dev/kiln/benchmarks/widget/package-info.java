/** Widgets beside Scene2D, long lists, and the editor. */
@NullMarked
package dev.kiln.benchmarks.widget;

import org.jspecify.annotations.NullMarked;
