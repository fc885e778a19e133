/**
 * The SDL3 window and its events. It knows what a backend needs of a window, and no backend.
 */
@NullMarked
package dev.kiln.desktop.internal.window;

import org.jspecify.annotations.NullMarked;
