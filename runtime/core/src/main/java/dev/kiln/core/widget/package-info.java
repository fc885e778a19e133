/** Immediate-mode menus for keyboard, mouse and gamepad. Uses the canvas, input and the frame. */
@NullMarked
package dev.kiln.core.widget;

import org.jspecify.annotations.NullMarked;
