/**
 * Immediate-mode widgets for keyboard, gamepad, mouse and touch. A frame has three steps: its input is aimed at the
 * previous frame's {@code Tree}, the game's calls bring that tree up to date, and it is laid out and painted. Uses the
 * canvas, input and the frame.
 */
@NullMarked
package dev.kiln.core.widget;

import org.jspecify.annotations.NullMarked;
