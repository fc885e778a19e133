/**
 * Bakes audio files into sounds, and exports them again. {@link dev.kiln.pipeline.kinds.sound.SoundBaker} shows the
 * order. Samples pass from a reader through the filters to a writer a piece at a time, so length costs no heap. It uses
 * {@code source} and {@code signal}.
 */
@NullMarked
package dev.kiln.pipeline.kinds.sound;

import org.jspecify.annotations.NullMarked;
