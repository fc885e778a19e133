/** Turns Android's events of touch, keys, mice and gamepads into the game's input. */
@NullMarked
package dev.kiln.android.internal.input;

import org.jspecify.annotations.NullMarked;
