/** Functions for a game's rules that give the same bits on every platform. This package uses nothing else of Kiln. */
@NullMarked
package dev.kiln.world.math;

import org.jspecify.annotations.NullMarked;
