/**
 * Reads Ogg files that hold Vorbis or Opus. It uses {@code file}, libopus, and the runtime's own Vorbis decoder, so
 * that the bake gets the same samples as the game will.
 */
@NullMarked
package dev.kiln.pipeline.kinds.sound.source.ogg;

import org.jspecify.annotations.NullMarked;
