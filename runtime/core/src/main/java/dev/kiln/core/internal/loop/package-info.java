/**
 * One frame of a game, from input to the finished picture. A platform feeds it events and the time; it owns no loop.
 */
@NullMarked
package dev.kiln.core.internal.loop;

import org.jspecify.annotations.NullMarked;
