/** Turns the events that a platform reports into the state of keys, mouse, touches and gamepads that a game reads. */
@NullMarked
package dev.kiln.core.internal.input;

import org.jspecify.annotations.NullMarked;
