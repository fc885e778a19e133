/**
 * Reads audio files, whose format is told from their content. Start at {@link dev.kiln.pipeline.kinds.sound.source.Recordings}.
 * Uses the signal package, libopus, JLayer and the pack's Vorbis decoder.
 *
 * <p>Our own are the containers, FLAC and the two ADPCMs. Java Sound has neither FLAC nor ADPCM, and hides the loop
 * points, channel masks and exact lengths that a game needs. The ports of libFLAC to Java are no longer kept and stop at
 * 24 bits. Vorbis is decoded by the pack's own decoder, so that the bake hears what the game will.
 */
@NullMarked
package dev.kiln.pipeline.kinds.sound.source;

import org.jspecify.annotations.NullMarked;
