/**
 * The callbacks that make a game, and what they are given. A platform such as the desktop owns the loop that calls
 * them.
 */
@NullMarked
package dev.kiln.core.game;

import org.jspecify.annotations.NullMarked;
