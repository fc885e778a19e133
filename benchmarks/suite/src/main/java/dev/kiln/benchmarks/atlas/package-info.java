/** Baking and loading an atlas beside libGDX. {@code --sprites=FOLDER} takes real sprites in place of generated ones. */
@NullMarked
package dev.kiln.benchmarks.atlas;

import org.jspecify.annotations.NullMarked;
