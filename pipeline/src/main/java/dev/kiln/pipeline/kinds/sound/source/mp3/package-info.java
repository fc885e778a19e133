/** Finds the frames of an MP3 file, and decodes them with JLayer. It uses {@code file}. */
@NullMarked
package dev.kiln.pipeline.kinds.sound.source.mp3;

import org.jspecify.annotations.NullMarked;
