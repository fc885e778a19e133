/**
 * What happens in a run. All of its state is in one world, and nothing here draws or sounds. Lengths are metres, y is
 * down, and the usual ground is at 0.
 */
@NullMarked
package dev.kiln.examples.ember.rules;

import org.jspecify.annotations.NullMarked;
