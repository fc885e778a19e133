/**
 * A shipped pack's size beside its sources, and its loading beside libGDX's. {@code --game=FOLDER} takes a real game's
 * assets in place of generated ones.
 */
@NullMarked
package dev.kiln.benchmarks.shipped;

import org.jspecify.annotations.NullMarked;
