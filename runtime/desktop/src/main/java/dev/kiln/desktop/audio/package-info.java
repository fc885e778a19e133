/**
 * Mixers for the desktop. They need no window.
 */
@NullMarked
package dev.kiln.desktop.audio;

import org.jspecify.annotations.NullMarked;
