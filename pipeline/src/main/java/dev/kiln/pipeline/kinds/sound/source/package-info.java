/**
 * Reads audio files. {@link dev.kiln.pipeline.kinds.sound.source.AudioFormats} tells the format from the content, and
 * hands the file to one of the packages below this one. Kiln has its own readers for the containers, FLAC and the two
 * ADPCMs, because Java Sound has neither FLAC nor ADPCM, and hides the loop points, channel masks and exact lengths
 * that a game needs. The ports of libFLAC to Java are no longer maintained and stop at 24 bits.
 */
@NullMarked
package dev.kiln.pipeline.kinds.sound.source;

import org.jspecify.annotations.NullMarked;
