/**
 * Runs one frame of a game, from the updates to the finished picture. The platform owns the loop, and says how much
 * time has passed.
 */
@NullMarked
package dev.kiln.core.internal.loop;

import org.jspecify.annotations.NullMarked;
