/** Plays the mixer's samples through an {@code AudioTrack}, while the game has the audio focus. */
@NullMarked
package dev.kiln.android.internal.audio;

import org.jspecify.annotations.NullMarked;
