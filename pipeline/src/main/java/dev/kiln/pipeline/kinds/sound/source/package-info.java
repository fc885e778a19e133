/**
 * Reads audio files, whose format is told from their content. Start at {@link dev.kiln.pipeline.kinds.sound.source.Recordings}.
 * Uses the signal package, libopus, JLayer and the pack's Vorbis decoder.
 */
@NullMarked
package dev.kiln.pipeline.kinds.sound.source;

import org.jspecify.annotations.NullMarked;
