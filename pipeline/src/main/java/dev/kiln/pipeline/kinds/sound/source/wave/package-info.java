/**
 * Reads WAV and AIFF files, with PCM, G.711 or ADPCM in them. It uses {@code file}, and {@code mp3} for MP3 data in a
 * WAV file.
 */
@NullMarked
package dev.kiln.pipeline.kinds.sound.source.wave;

import org.jspecify.annotations.NullMarked;
