/**
 * What the player does with keyboard, mouse, touch and gamepads, as state that a game asks about.
 * Uses the storage, for the buttons that the player has chosen.
 */
@NullMarked
package dev.kiln.core.input;

import org.jspecify.annotations.NullMarked;
