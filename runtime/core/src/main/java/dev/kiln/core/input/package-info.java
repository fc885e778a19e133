/**
 * What the player does with keyboard, mouse, touch and gamepads, as state that a game asks about. Uses only the JDK.
 */
@NullMarked
package dev.kiln.core.input;

import org.jspecify.annotations.NullMarked;
