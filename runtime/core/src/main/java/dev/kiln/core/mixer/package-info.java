/**
 * Mixes sounds straight from the pack. Start at {@link dev.kiln.core.mixer.Mixer}. Its arithmetic is in {@code
 * internal.mixing}.
 *
 * <p>The game's threads and the audio thread share no lock and no queue. The game writes what it wants into volatile
 * fields of a fixed set of voices, and the audio thread reads them once for each block that it mixes.
 */
@NullMarked
package dev.kiln.core.mixer;

import org.jspecify.annotations.NullMarked;
