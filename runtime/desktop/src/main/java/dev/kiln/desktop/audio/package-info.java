/**
 * Mixers for the desktop: output through SDL3, and Opus through libopus. Needs no window.
 */
@NullMarked
package dev.kiln.desktop.audio;

import org.jspecify.annotations.NullMarked;
