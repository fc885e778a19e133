/**
 * Levels and archetypes, read where they lie in the pack. Start at {@link dev.kiln.pack.level.Level} or {@link
 * dev.kiln.pack.level.Archetype}. Distances are in pixels with y down, and colours are {@code 0xRRGGBBAA}.
 *
 * <p>A call that returns a view or a string makes one, and so does looking up a property, so do that when a level
 * starts. Other calls that return numbers allocate nothing.
 */
@NullMarked
package dev.kiln.pack.level;

import org.jspecify.annotations.NullMarked;
