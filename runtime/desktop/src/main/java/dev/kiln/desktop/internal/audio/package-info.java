/** Sound through SDL3, and Opus through libopus. */
@NullMarked
package dev.kiln.desktop.internal.audio;

import org.jspecify.annotations.NullMarked;
